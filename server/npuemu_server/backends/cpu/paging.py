"""Virtual memory, by the host's own: a block is a stretch of a sparse file in memory, mapped into a reserved range.

Kernels then see a tensor that spans blocks as they see any other.
"""

from __future__ import annotations

import ctypes
import mmap
import os
import weakref

from npuemu_server.backends.cpu.pages import Pages

_NO_ACCESS = 0
_CLOSE_ON_EXEC = 1
_MAP_FIXED = 0x10
_PUNCH_HOLE_AND_KEEP_SIZE = 0x3

# Python's mmap can neither choose an address nor let go of the GIL, and conda's Pythons have no os.memfd_create.
_libc = ctypes.CDLL(None, use_errno=True)
_libc.mmap.restype = ctypes.c_ssize_t
_word = ctypes.c_int64


class HostPaging:
    """For Linux."""

    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        self._file = _checked(_libc.memfd_create(b"npuemu", _CLOSE_ON_EXEC))
        weakref.finalize(self, os.close, self._file).atexit = False
        # No stretch is used twice, so a new block holds zeros.
        self._end = 0

    def reserve(self, size: int) -> int:
        return _map(0, size, _NO_ACCESS, mmap.MAP_PRIVATE | mmap.MAP_ANON, -1, 0)

    def release(self, start: int, size: int) -> None:
        _checked(_libc.munmap(_word(start), _word(size)))

    def create(self, size: int) -> int:
        os.ftruncate(self._file, self._end + size)
        self._end += size
        return self._end - size

    def vacate(self, start: int, size: int) -> None:
        self._pages.discard(start, size)

    def destroy(self, block: int, size: int) -> None:
        _checked(_libc.fallocate(self._file, _PUNCH_HOLE_AND_KEEP_SIZE, _word(block), _word(size)))

    def map(self, start: int, size: int, block: int) -> None:
        _map(start, size, mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_SHARED | _MAP_FIXED, self._file, block)

    def unmap(self, start: int, size: int) -> None:
        _map(start, size, _NO_ACCESS, mmap.MAP_PRIVATE | mmap.MAP_ANON | _MAP_FIXED, -1, 0)


def _map(start: int, size: int, protection: int, flags: int, file: int, offset: int) -> int:
    return _checked(_libc.mmap(_word(start), _word(size), protection, flags, file, _word(offset)))


def _checked(result: int) -> int:
    if result == -1:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
