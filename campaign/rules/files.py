"""Reading files: the shipped data, and whatever a player uploads or names on the command line."""

from pathlib import Path
from typing import Any

import yaml

from campaign.rules.refusals import Refusal

DATA = Path(__file__).parent / "data"

MEGABYTE = 1_000_000
LARGEST_FILE = 5 * MEGABYTE

_UNICODE = ["utf_8", "utf_16", "utf_32"]
_ENCODINGS = [*_UNICODE, "cp1252", "cp1250", "cp1251"]


def read_data(path: Path) -> Any:
    """One of the shipped files."""
    # The C loader is nine times quicker, which start-up feels.
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


def check_size(size: int, largest: int) -> None:
    if size > largest:
        raise Refusal(f"The file is too large. The limit is {largest / MEGABYTE:g} MB.", field="file")


def read_file(path: str | Path, *, largest: int = LARGEST_FILE) -> bytes:
    """A file named on the command line."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    check_size(len(data), largest)
    return data


def as_text(data: bytes, *, largest: int = LARGEST_FILE) -> str:
    """The file's text, with no byte-order mark and with plain newlines."""
    from charset_normalizer import from_bytes

    check_size(len(data), largest)
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    # Its own ranking can prefer "Ã—" to "×" and takes a lone "ñ" for Czech. So Unicode comes first whenever the
    # bytes are valid in it, then the least garbled code page, and a tie goes to the Western one.
    match = min(
        matches,
        key=lambda each: (0 if each.encoding in _UNICODE else each.chaos, _ENCODINGS.index(each.encoding)),
        default=None,
    )
    if match is None or "\0" in (text := str(match)):
        raise Refusal("This is not a text file. Save it as UTF-8 text and try again.", field="file")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
