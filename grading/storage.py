"""Stores submissions' files, each distinct one once, within an allowance for each account."""

import hashlib
import json
import zlib
from dataclasses import dataclass

from django.conf import settings
from django.db import transaction
from django.db.models import Func, QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse

from dungeons.prepared import Key, Slot, prepared
from dwmb.hosting.archive import MEGABYTE, megabytes
from dwmb.hosting.source import AgentSource
from grading import options
from grading.models import Source, SourceFile, StoredFile, Submission

ALLOWANCE_MB = 500
# So that a full account can still hand in a lab, or change the code beside its weights.
SMALL_UPLOAD_BYTES = 64 * 1024


@dataclass(frozen=True)
class Usage:
    used: int
    limit: int

    def __str__(self) -> str:
        return f"{self.used / MEGABYTE:,.1f} of {self.limit // MEGABYTE:,} MB"


def usage_of(owner_id: int) -> Usage:
    """A file counts once, compressed. It counts for each account that has it, which hides the others."""
    [used] = _total_size(owner_id)
    return Usage(used or 0, (options.whole_number("TRAPWISE_STORAGE_MB") or ALLOWANCE_MB) * MEGABYTE)


class Upload:
    """An agent on its way into the database. Make it before the transaction, since compressing is slow."""

    def __init__(self, source: AgentSource) -> None:
        self._entry = source.entry
        self._digests = {path: hashlib.sha256(data).hexdigest() for path, data in source.files.items()}
        self._packed = {digest: zlib.compress(source.files[path]) for path, digest in self._digests.items()}
        self.digest = hashlib.sha256(
            json.dumps([self._entry, sorted(self._digests.items())]).encode()
        ).hexdigest()

    def refusal(self, owner_id: int) -> str | None:
        """Why the account has no room for it, or None."""
        held = set(_held(owner_id, [*map(Key, self._packed)]))
        added = sum(len(packed) for digest, packed in self._packed.items() if digest not in held)
        usage = usage_of(owner_id)
        if not added or usage.used + added <= usage.limit * (2 if added <= SMALL_UPLOAD_BYTES else 1):
            return None
        return (
            f"Your submissions take {usage}, and this one would add {megabytes(added)}. A file that you have "
            "uploaded before adds nothing. To make room, delete old agents' files at "
            f"{settings.PUBLIC_URL}{reverse('grading:storage')}."
        )

    @transaction.atomic
    def store(self, submission: Submission) -> None:
        """Make these the submission's files, in place of any that it had."""
        Source.objects.filter(submission=submission).delete()
        # The lock keeps `_delete_if_unused` off a file that is about to be used again.
        stored = StoredFile.objects.select_for_update(no_key=True).filter(pk__in=self._packed).order_by("pk")
        new = sorted(self._packed.keys() - set(stored.values_list("pk", flat=True)))
        files = (
            StoredFile(pk=digest, size=len(self._packed[digest]), packed=self._packed[digest])
            for digest in new
        )
        StoredFile.objects.bulk_create(files, ignore_conflicts=True)
        source = Source.objects.create(submission=submission, entry=self._entry, digest=self.digest)
        SourceFile.objects.bulk_create(
            SourceFile(source=source, path=path, contents_id=digest) for path, digest in self._digests.items()
        )


def _files_of(owner: Slot) -> QuerySet[SourceFile]:
    return SourceFile.objects.filter(source__submission__owner=owner)


@prepared
def _total_size(owner: Slot) -> QuerySet[StoredFile, int | None]:
    files = StoredFile.objects.filter(pk__in=_files_of(owner).values("contents"))
    return files.values_list(Func("size", function="SUM"), flat=True)  # `Sum` would group by file


@prepared
def _held(owner: Slot, digests: Slot) -> QuerySet[SourceFile, str]:
    return _files_of(owner).filter(contents__in=digests).values_list("contents", flat=True)


@receiver(post_delete, sender=SourceFile)
def _delete_if_unused(instance: SourceFile, **signal: object) -> None:
    """A file goes with the last submission that holds it, so that a deleted account leaves no code behind."""
    stored = StoredFile.objects.filter(pk=instance.contents_id)
    list(stored.select_for_update().values_list("pk"))  # waits for an upload that is using it again
    if not SourceFile.objects.filter(contents=instance.contents_id).exists():
        stored.delete()
