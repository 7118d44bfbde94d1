"""What the host has chosen for this computer, kept in a file in the data folder.

It is not in the database, so that restoring a backup opens no computer to a network, and names no other's folder.
"""

from enum import StrEnum
from pathlib import Path
from typing import Literal

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from pydantic import BaseModel, ValidationError

from wyrdledger.hosting.disk import write_atomically

DEFAULT_PORT = 8000
_FILE = "computer.json"


class Reach(StrEnum):
    """Who can reach the site."""

    COMPUTER = "computer"
    WIFI = "wifi"
    ANYWHERE = "anywhere"


class Computer(BaseModel, frozen=True):
    """The host's choices, and where the site was last served."""

    version: Literal[1] = 1
    reach: Reach = Reach.COMPUTER
    address: str = ""  # for anywhere. It is kept through a club night on Wi-Fi
    is_funnel: bool = False  # whether Tailscale gave that address
    copies_folder: Path | None = None
    # From these, a command can print a link that works.
    port: int = DEFAULT_PORT
    lan_addresses: tuple[str, ...] = ()


def read_computer(folder: Path) -> Computer:
    """What that data folder holds, or the defaults."""
    try:
        return Computer.model_validate_json((folder / _FILE).read_bytes())
    except FileNotFoundError:
        return Computer()
    except ValidationError:
        advice = "Delete it, and choose again on the host’s page. It holds none of your clubs’ data."
        raise ImproperlyConfigured(f"{folder / _FILE} is damaged, or from a newer Wyrdledger. {advice}") from None


def update_computer(folder: Path, **changes: object) -> None:
    """Saves those fields, and keeps the rest."""
    with FileLock(folder / "computer.lock"):
        before = read_computer(folder)
        if (after := before.model_copy(update=changes)) != before:
            with write_atomically(folder / _FILE) as file:
                file.write(after.model_dump_json(indent=2).encode())
