"""Toolheim YAML, which the Mordheim PDF Generator also reads. It is written by hand."""

import json
import re
from collections.abc import Iterator

from campaign.rules.book.units import Kind
from campaign.rules.documents import Document
from campaign.rules.names import normalise_name
from campaign.rules.parsing import parse_document
from campaign.rules.refusals import Refusal
from wyrdledger.exchange.imports.parsed import ParsedRoster, ParsedWarrior, trim_line
from wyrdledger.exchange.imports.readers.cells import (
    by_loose_key,
    expand_counts,
    is_nothing,
    name_and_type,
    read_profile,
    read_whole_number,
    split_list,
)

_SIGNS = (r"(?:warband|gc|shards)", r"(?:hero|heros|heroes|henchmen)")
_LINE = re.compile(r"(?P<start> *(?:- +)?(?P<key>\w{1,30}) ?:)[ \t]+(?P<value>[^\s\"'|>#].*)")
_COMMENT = re.compile(r"(?<=xp\]) {1,40}#.*|(?<=\)) {1,40}# .*", re.I)
_XP = re.compile(r"\[ ?(\d{1,4}) ?(?:e?xp)? ?\]|\[ ?e?xp:? ?(\d{1,4}) ?\]", re.I)
_COST = re.compile(r"\{[^{}]*\}")
_SIZE = re.compile(r"(\d{1,4}) ?(?:[x×] |(?-i:[x×](?=[A-Z]))| )(.+)", re.I)

_SECTIONS = ("heros", "heroes", "henchmen", "hiredswords")
# By what it holds, each key of a warrior that takes a list.
_LISTS = {
    "items": ("weapons", "weapon", "armour", "armor", "equipment", "gear", "items"),
    "skills": ("skills",),
    "spells": ("spells", "prayers"),
    "injuries": ("injuries", "injury", "mutations"),
    "unsorted": ("rules", "specialrules"),
    "skill_lists": ("skilllists", "skilllist"),
}
_LISTING_KEYS = {key for keys in _LISTS.values() for key in keys}
_FLAGS = ("hiredsword", "dramatispersonae", "large", "slowwitted", "mount", "attackanimal")
_WARRIORS_KEYS = {"hero", "group", "stats", "warbandaddition", *_FLAGS, *_LISTING_KEYS}
_WARBANDS_KEYS = {"warband", "gc", "shards", "equipment", "stash", *_SECTIONS}


def is_toolheim(text: str) -> bool:
    return all(re.search(rf"""(?:^|[{{,])[ \t]{{0,40}}["']?{key}["']? ?:""", text, re.I | re.M) for key in _SIGNS)


def read_toolheim(text: str) -> ParsedRoster:
    document = parse_document("\n".join(map(_quoted, text.split("\n"))), repeatable={*_LISTING_KEYS, *_SECTIONS})
    top = by_loose_key(document.data)
    name, kind = _name_and_type(_text(top.get("warband")))
    return ParsedRoster(
        format="Toolheim",
        name=name,
        type=kind,
        gold=read_whole_number(_text(top.get("gc")), "gc"),
        wyrdstone=read_whole_number(_text(top.get("shards")), "shards"),
        stash=expand_counts(_listed([top.get("equipment"), top.get("stash")])),
        warriors=tuple(_warriors(document)),
        remarks=tuple(_remarks(document)),
    )


def _remarks(document: Document) -> Iterator[str]:
    """What the file has that is not imported, or that may not be what its writer meant."""
    top = by_loose_key(document.data)
    for place in document.repeated[:20]:
        yield f"{document.where(place)}: this key is given twice, and both were read."
    for key, entries in top.items():
        for entry in map(by_loose_key, _entries(entries)):
            unread = [name for name, value in entry.items() if name not in _WARRIORS_KEYS and _text(value)]
            if key not in _SECTIONS and entry.keys() & {"hero", "group"}:
                yield f"Listed under {trim_line(key)}, so left out: {trim_line(_title(entry))}."
            elif key in _SECTIONS and unread:
                yield f"Not read for {_name_and_type(_title(entry))[0]}: {trim_line(', '.join(unread))}."
    if unread := [key for key, value in top.items() if key not in _WARBANDS_KEYS and not is_nothing(_text(value))]:
        yield f"These parts of the file are not imported: {trim_line(', '.join(unread))}."


def _quoted(line: str) -> str:
    """People write "key: the rest of the line", unaware that YAML gives a colon, a # or a bracket a meaning."""
    line = line.rstrip()
    found = _LINE.fullmatch(line)
    if not found:
        return line
    value = _COMMENT.sub("", found["value"])
    is_title = found["key"].lower() in ("hero", "group", "warband") and value.endswith(("]", ")", "}"))
    is_broken = (": " in value or value.endswith(":")) and not value.startswith(("[", "{")) and " #" not in value
    return f"{found['start']} {json.dumps(value, ensure_ascii=False)}" if is_title or is_broken else line


def _warriors(document: Document) -> Iterator[ParsedWarrior]:
    for key, entries in document.data.items() if isinstance(document.data, dict) else ():
        if normalise_name(key) in _SECTIONS:
            for number, entry in enumerate(_entries(entries)):
                try:
                    yield _warrior(by_loose_key(entry), is_hired=normalise_name(key) == "hiredswords")
                except Refusal as refusal:
                    raise document.refusal((key, number), refusal.message) from None


def _warrior(entry: dict[str, object], *, is_hired: bool) -> ParsedWarrior:
    title = trim_line(_title(entry), 400)
    if not title:
        raise Refusal('Each warrior starts with a line like "hero: Ada (Captain) [22XP]".')
    xp = list(_XP.finditer(title))[-1:]
    name, kind_of = _name_and_type(title[: xp[0].start()] + title[xp[0].end() :] if xp else title)
    size = _SIZE.fullmatch(kind_of) if "group" in entry else None
    kind = Kind.HENCHMAN if "group" in entry else Kind.HERO
    if not size or int(size[1]) == 1:
        kind = Kind.HIRED_SWORD if is_hired or _is_set(entry, "hiredsword") else kind
        kind = Kind.PERSONA if _is_set(entry, "dramatispersonae") else kind
    lists = {field: _listed([entry.get(key) for key in keys]) for field, keys in _LISTS.items()}
    rules = lists["unsorted"]
    return ParsedWarrior(
        name=name or kind_of,
        type=size[2] if size else kind_of,
        kind=kind,
        models=int(size[1]) if size else 1,
        xp=int(xp[0][1] or xp[0][2]) if xp else None,
        profile=read_profile(_text(entry.get("stats"))),
        items=expand_counts(lists["items"]),
        skills=lists["skills"],
        spells=lists["spells"],
        injuries=lists["injuries"],
        unsorted=rules,
        skill_lists=lists["skill_lists"],
        large=_is_set(entry, "large") or any(normalise_name(rule) in ("large", "largetarget") for rule in rules),
        extra_rating=read_whole_number(_text(entry.get("warbandaddition")), "warbandaddition"),
    )


def _name_and_type(title: str) -> tuple[str, str]:
    return name_and_type(_COST.sub("", trim_line(title, 400)))


def _title(entry: dict[str, object]) -> str:
    return _text(entry.get("hero") or entry.get("group"))


def _entries(value: object) -> list[object]:
    return [entry for entry in (value if isinstance(value, list) else [value]) if entry]


def _text(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_text(inner)}".strip() for key, inner in value.items())
    return ", ".join(map(_text, value)) if isinstance(value, list) else str(value or "")


def _listed(value: object) -> tuple[str, ...]:
    """Each entry is split by itself, so that a bracket left open in one does not swallow the next."""
    entries = value if isinstance(value, list) else [value]
    return tuple(each for entry in entries for each in split_list(_text(entry), ",;\n"))


def _is_set(entry: dict[str, object], key: str) -> bool:
    return _text(entry.get(key)).strip().lower() in ("true", "yes", "y", "on", "1")
