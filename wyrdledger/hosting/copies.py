"""Keeps copies of the backups in a second folder, such as a USB stick or one that syncs to the cloud."""

# pathlib raises for an unknown ~name and for a disk that has gone, where `os.path` does not.
# ruff: noqa: PTH111, PTH113, PTH207
import os
import shutil
from glob import glob
from pathlib import Path

from django.conf import settings
from django.utils.crypto import salted_hmac

from campaign.rules.refusals import Refusal
from wyrdledger.hosting.backups import KEPT, list_backups, number_of
from wyrdledger.hosting.computer import read_computer, update_computer
from wyrdledger.hosting.disk import scratch_folder, write_atomically

# Patterns for folders that sync to the cloud, and for where Windows, macOS and Linux put a USB stick.
LIKELY_FOLDERS = (
    *("~/Dropbox", "~/OneDrive", "~/Google Drive", "~/iCloudDrive", "~/Nextcloud", "~/Library/CloudStorage/*"),
    *(f"{letter}:\\" for letter in "DEFGH"),
    *("/Volumes/*", "/media/*/*", "/run/media/*/*"),
)


def get_copies_folder() -> Path | None:
    return read_computer(settings.DATA_FOLDER).copies_folder


def suggest_folders() -> list[Path]:
    """The likely folders that this computer has. A Mac lists its own disk among them, as a link."""
    found = (Path(each) for pattern in LIKELY_FOLDERS for each in sorted(glob(os.path.expanduser(pattern))))
    return [each for each in found if os.access(each, os.W_OK) and each.is_dir() and each.resolve() != Path("/")]


def choose_copies_folder(typed: str) -> None:
    """Copies the backups into that folder, and then remembers it. With "", no more copies are made."""
    folder = None
    if typed:
        try:
            folder = _clean_folder(typed)
            with scratch_folder(own_folder(folder)):  # tries the folder, even while there is no backup to copy
                _copy_into(folder)
        except OSError as error:
            raise Refusal(f"Nothing can be saved there: {error.strerror}.", field="folder") from None
    update_computer(settings.DATA_FOLDER, copies_folder=folder)


def copy_backups() -> None:
    """Copies whatever the second folder lacks. One that is away, such as an unplugged stick, is left for later."""
    folder = get_copies_folder()
    if folder and folder.is_dir() and not all(_is_copied_to(folder, each) for each in list_backups()):
        _copy_into(folder)


def has_copy(backup: Path) -> bool:
    folder = get_copies_folder()
    return folder is not None and _is_copied_to(folder, backup)


def _is_copied_to(folder: Path, backup: Path) -> bool:
    return os.path.isfile(own_folder(folder) / backup.name)


def own_folder(folder: Path) -> Path:
    """This site's folder within the chosen one, so that it never deletes the copies of another site."""
    return folder / f"Wyrdledger backups {salted_hmac('hosting.copies', '', algorithm='sha256').hexdigest()[:6]}"


def _clean_folder(typed: str) -> Path:
    # Windows puts quotes round a path that is copied, and so does a Mac if it has a space.
    folder = Path(os.path.expanduser(typed.strip("\"'")))
    if not (folder.is_absolute() and folder.is_dir()):
        raise Refusal("This computer has no such folder. Give the whole path of one that exists.", field="folder")
    if folder.resolve().is_relative_to(settings.DATA_FOLDER):
        raise Refusal("That is in the site’s own data folder, and would be lost with it.", field="folder")
    return folder


def _copy_into(folder: Path) -> None:
    target = own_folder(folder)
    for backup in reversed(list_backups()):
        if not (target / backup.name).exists():
            with backup.open("rb") as source, write_atomically(target / backup.name, is_private=True) as copy:
                shutil.copyfileobj(source, copy)
    # A copy goes only once enough later ones have replaced it, and not because its original was lost.
    for reason, most in KEPT.items():
        if len(originals := list_backups(reason)) >= most:
            for old in list_backups(reason, target):
                if number_of(old) < number_of(originals[0]):
                    old.unlink(missing_ok=True)
