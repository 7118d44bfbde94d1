"""Writing files so that a crash or a power cut leaves the old or the new, and never a part."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

UNFINISHED = "unfinished-"


@contextmanager
def scratch_folder(folder: Path) -> Iterator[Path]:
    """A temporary folder inside `folder`, so that moving a result into place is one step on one disk."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=folder) as scratch:
        yield Path(scratch)


@contextmanager
def write_atomically(path: Path, *, is_private: bool = False) -> Iterator[BinaryIO]:
    """A file that replaces `path` once it is written whole and on the disk. Only its owner can read a private one."""
    with scratch_folder(path.parent) as scratch:
        (unfinished := scratch / "file").touch(mode=0o600 if is_private else 0o666)
        with unfinished.open("wb") as file:
            yield file
            file.flush()
            _sync(file.fileno())
        unfinished.replace(path)
    _flush_folder(path.parent)


def _flush_folder(folder: Path) -> None:
    """Forces a folder's new file names on to the disk. Windows and some network disks have no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Some sticks and network disks refuse to do more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
