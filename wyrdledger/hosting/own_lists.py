"""The host's own warband lists, which travel in a backup as one more table."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings

from wyrdledger.hosting.disk import write_atomically
from wyrdledger.hosting.sqlite_file import pop_lists_table, write_lists_table

ListFiles = dict[str, bytes]  # by file name

# Every name that a list can have, and none that any system would read as a path.
_FILE_NAME = re.compile(r"[\w-][\w .-]{0,200}\.ya?ml", re.IGNORECASE)


def add_to_backup(backup: Path) -> None:
    """Stores the host's list files in a backup's database."""
    write_lists_table(backup, _present())


def extract_from_backup(backup: Path) -> ListFiles:
    """Removes the list files from a backup's database and returns them. Raises ValueError if they are not lists."""
    lists = pop_lists_table(backup)
    for name, content in lists.items():
        if not (isinstance(name, str) and _FILE_NAME.fullmatch(name) and isinstance(content, bytes)):
            raise ValueError(name)
    return lists


def find_changed_lists(lists: ListFiles) -> ListFiles:
    """Those of the list files that the host's folder lacks, or holds with other content."""
    present = _present()
    return {name: content for name, content in lists.items() if present.get(name) != content}


@contextmanager
def restore_lists(lists: ListFiles) -> Iterator[Path | None]:
    """Writes the lists, and undoes that if the block fails. Gives the folder of those it replaced, if any."""
    if not lists:
        yield None
        return
    folder, kept = settings.LISTS_FOLDER, None
    # `rats.yml` and `rats.yaml` are the same list.
    slugs = {Path(name).stem.casefold() for name in lists}
    with ExitStack() as undo:
        if replaced := [path for path in _files() if path.stem.casefold() in slugs]:
            kept = Path(tempfile.mkdtemp(prefix="replaced-lists-", dir=settings.DATA_FOLDER))
            undo.callback(kept.rmdir)
            for path in replaced:
                undo.callback(shutil.move, shutil.move(path, kept / path.name), path)
        for name, content in lists.items():
            with write_atomically(folder / name) as file:
                file.write(content)
            undo.callback((folder / name).unlink)
        yield kept
        undo.pop_all()


def _present() -> ListFiles:
    return {path.name: path.read_bytes() for path in _files()}


def _files() -> list[Path]:
    return sorted(
        path for path in settings.LISTS_FOLDER.glob("*") if _FILE_NAME.fullmatch(path.name) and path.is_file()
    )
