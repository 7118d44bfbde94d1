"""Turns an uploaded file's bytes, or what was pasted from a chat or a forum, into plain text."""

import os
import re

from campaign.rules.files import LARGEST_FILE, check_size
from campaign.rules.refusals import Refusal

_CODE_PAGES = [str(number) for number in range(1250, 1259)]
_FENCE = re.compile(r"^```[a-z]{0,10}\r?$", re.MULTILINE)


def code_page() -> str:
    """The Windows code page to try for text that is not Unicode.

    It is a setting because a list of names is too little to detect it from.
    """
    number = os.environ.get("WYRDLEDGER_CODE_PAGE", "").strip() or "1252"
    if number not in _CODE_PAGES:
        raise Refusal(f'WYRDLEDGER_CODE_PAGE must be a number from 1250 to 1258, not "{number}".')
    return f"cp{number}"


def decode_text(data: bytes, *, largest: int = LARGEST_FILE) -> str:
    """Decodes a file as UTF-8, UTF-16, UTF-32 or the host's code page, or refuses it."""
    from charset_normalizer import from_bytes

    check_size(len(data), largest)
    encodings = ["utf_8", "utf_16", "utf_32", code_page()]
    # Given no sample to judge by, it takes the first that decodes the whole. Given one, it can prefer "Ã—" to "×".
    match = from_bytes(data, cp_isolation=encodings, steps=1, chunk_size=0, preemptive_behaviour=False).best()
    if match is None:
        raise _not_text()
    return plain_text(str(match))


def plain_text(text: str) -> str:
    """The text with no byte-order mark, and with plain newlines."""
    if "\0" in text:
        raise _not_text()
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def clean_pasted_text(text: str) -> str:
    """Removes code fences and no-break spaces. The lines keep their numbers."""
    return _FENCE.sub("", text).replace("\xa0", " ")


def _not_text() -> Refusal:
    return Refusal("This is not a text file. Save it as UTF-8 text and try again.", field="file")
