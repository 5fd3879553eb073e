"""Leaving the template's memory so that a child has few pages to copy."""

import ctypes
import gc
import mmap
from collections.abc import Callable

_SIZE_CLASSES = range(16, 513, 16)  # of Python's own allocator
_SMALLEST_CHUNK = 24  # of the C library's
_MOST_BLOCKS = 50_000  # for one size, in case an allocator scatters its blocks
_RAW_DOMAIN = 0


def keep_in_one_piece() -> None:
    """Have Python take its arenas from `malloc`, as it does on systems without `mmap`. Call it first of all.

    The template's `malloc` asks for huge pages. A fork and an exit count those in runs, not page by page.
    The arenas that exist already hold modules, so they never come to be freed.
    """
    raw = (ctypes.c_void_p * 5)()
    ctypes.pythonapi.PyMem_GetAllocator(_RAW_DOMAIN, raw)
    context, malloc, _, _, free = raw
    ctypes.pythonapi.PyObject_SetArenaAllocator((ctypes.c_void_p * 3)(context, malloc, free))


def freeze() -> None:
    """Keep children's collections, and their new objects, off the pages that the template has used.

    Loading libraries leaves gaps all over the heap, and a child would copy a whole page to fill each.
    """
    gc.collect()
    gc.freeze()
    python, c = ctypes.pythonapi.PyObject_Malloc, ctypes.CDLL(None).malloc
    for allocate in (python, c):
        allocate.argtypes, allocate.restype = [ctypes.c_size_t], ctypes.c_size_t
    _fill_gaps(c, _SMALLEST_CHUNK)
    for size in _SIZE_CLASSES:
        _fill_gaps(python, size)


def _fill_gaps(allocate: Callable[[int], int], size: int) -> None:
    """Take blocks for good, until they come from a page that was mostly free."""
    page = taken = 0
    for _ in range(_MOST_BLOCKS):
        previous, page = page, allocate(size) // mmap.PAGESIZE
        taken = size + (taken if page == previous else 0)
        if taken > 0.7 * mmap.PAGESIZE:
            return
