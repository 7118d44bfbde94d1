"""Finding and reading the files of warband lists: the shipped ones, and any in the host's own folder."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from campaign.rules.book.book import Book
from campaign.rules.book.list_checks import find_list_problems
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.documents import Document, number_if_digits
from campaign.rules.files import read_data, read_file, shipped_list_files
from campaign.rules.ids import follow_rename
from campaign.rules.names import LONGEST_NAME
from campaign.rules.parsing import read_document
from campaign.rules.refusals import Refusal

LIST_KEYWORDS = ("cat", "grade", "kind", "rarity")  # the keys that take one of the format's own words


def find_list_files(folders: Iterable[Path]) -> dict[str, Path]:
    """Each list's file, by slug. One in those folders replaces a shipped list of the same name."""
    hosts = (path for folder in folders for path in sorted(folder.glob("[!.]*")))
    return shipped_list_files() | {path.stem: path for path in hosts if path.suffix.lower() in (".yaml", ".yml")}


def read_list_file(slug: str, path: Path, book: Book) -> WarbandList:
    """The list in that file. It is refused if it names anything that the book lacks."""
    try:
        if not re.fullmatch(rf"[a-z0-9-]{{1,{LONGEST_NAME}}}", slug):
            raise Refusal(f"Name the file with up to {LONGEST_NAME} small letters, digits and hyphens.")
        document = Document(read_data(path)) if path == shipped_list_files().get(slug) else _hosts_document(path)
        warband_list = document.as_a(WarbandList).model_copy(update={"slug": slug}).in_book(book)
        for place, message in find_list_problems(warband_list):
            raise document.refusal(place, message)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal.message}") from None
    return warband_list


def _hosts_document(path: Path) -> Document:
    """A host's file, with its numbers as numbers, and with today's names for whatever a release has renamed since."""
    document = read_document(read_file(path)).with_keywords(LIST_KEYWORDS)
    own = set(_own_names(document.data))

    def renamed(text: Any) -> Any:
        # The format's own words, such as `poison` and `strength`, are in small letters.
        return follow_rename(text) if isinstance(text, str) and text not in own and not text.islower() else text

    def read(value: Any) -> Any:
        if isinstance(value, dict):
            return {renamed(key): read(each) for key, each in value.items()}
        return [read(each) for each in value] if isinstance(value, list) else renamed(number_if_digits(value))

    return Document(read(document.data), document.lines)


def _own_names(data: Any) -> Iterator[str]:
    """Every `name` in a file, at any depth."""
    if isinstance(data, dict) and isinstance(data.get("name"), str):
        yield data["name"]
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _own_names(each)
