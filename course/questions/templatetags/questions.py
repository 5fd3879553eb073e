"""What threads add to other apps' pages, and the parts of their own."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from course.cohorts.models import Membership
from course.common import listings
from course.questions import access, posting, prose
from course.questions.attachments import Attachment
from course.questions.forms import PostForm
from course.questions.models import Post, Thread
from grading.models import Submission

register = template.Library()
register.filter("post_html", prose.as_html)


@register.simple_tag(takes_context=True)
def ask_link(context: template.Context, label: str, **subject: object) -> str:
    """A link that starts a question, if anybody takes the viewer's. `subjects.py` reads its keywords.

    It opens a new tab, so that the work stays as it is. All of a page's links together cost one query.
    """
    if not (address := _address_for_asking(context["request"])):
        return ""
    named = tuple((name, str(value)) for name, value in subject.items() if value)
    return _link(address, label, named, "replay" in subject)


@lru_cache(1024)  # a lab's page has one for each step
def _link(address: str, label: str, subject: tuple[tuple[str, str], ...], names_step: bool) -> str:
    return format_html(
        '<a class="button button-small ask-link" href="{}?{}" target="_blank"{}>{}'
        '<span class="visually-hidden"> (opens a new tab)</span></a>',
        address,
        urlencode(subject),
        " data-names-step" if names_step else "",
        label,
    )


@register.simple_tag(takes_context=True)
def ask_about_step(context: template.Context, number: int) -> str:
    """The link for a step, in a lab's editor or on the page of one of the viewer's own runs."""
    run = None if context.get("editing") else context.get("submission")
    if run and run.owner_id != context["request"].user.pk:
        return ""
    return ask_link(context, "Ask about this step", lab=context["lab"].slug, step=number, run=run and run.pk)


def _address_for_asking(request: HttpRequest) -> str:
    kept = vars(request)
    if "address_for_asking" not in kept:
        is_heard = request.user.is_authenticated and access.may_ask(request.user)
        kept["address_for_asking"] = reverse("questions:ask") if is_heard else ""
    return kept["address_for_asking"]


@register.inclusion_tag("questions/_on_submission.html", takes_context=True)
def feedback_on(context: template.Context, submission: Submission) -> dict[str, Any]:
    """What staff have written about a submission, for its owner, which this marks as read."""
    user = context["request"].user
    if submission.owner_id != user.pk:
        return {}
    about = Post.objects.filter(thread__submission=submission, thread__kind="feedback", by_staff=True)
    posts = list(about.select_related("author", "thread"))
    for thread in {post.thread for post in posts if not post.read_at}:
        posting.mark_read(user, thread, [post for post in posts if post.thread == thread])
    return {"posts": posts}


@register.inclusion_tag("questions/_feedback.html", takes_context=True)
def feedback_for(
    context: template.Context, member: Membership, on: Submission | None = None
) -> dict[str, Any]:
    """For staff: the form for feedback, and the learner's threads or those about one submission."""
    threads = Thread.objects.filter(cohort=member.cohort_id, learner=member.user_id)
    return {
        **{name: context[name] for name in ("user", "csrf_token")},
        "form": PostForm(None, "Write to the learner", by_staff=True),
        "cohort": member.cohort,
        "member": member,
        "submission": on,
        "threads": (threads.filter(submission=on) if on else threads).with_excerpts().order_by("-updated_at"),
    }


@register.filter
def code_listings(attachment: Attachment) -> Iterator[listings.Listing]:
    files = {path: text.encode() for path, text in attachment.files}
    return listings.listings(files, next(iter(files), ""))
