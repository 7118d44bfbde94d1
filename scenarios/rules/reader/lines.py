"""From a text as it arrives to plain lines: no markup, no page numbers, no words broken in two."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from campaign.rules.names import without_controls
from campaign.rules.refusals import Refusal
from scenarios.rules.reader.words import AMOUNT, AMOUNT_CELL, LONGEST_SENTENCE, PLUS, XP, pattern

MOST_LINES = 15_000
_MOST_CELLS = 12

_PLAIN = str.maketrans(
    {
        **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ＋："},
        **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
        **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", ""),
        **dict.fromkeys(map(chr, [*range(9), *range(14, 32), *range(127, 160)]), ""),
        **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
        **dict.fromkeys("‐‑", "-"),
        **dict.fromkeys("│¦", "|"),
    }
)
_TAGS = (
    "b|i|u|s|em|strong|span|font|a|url|size|colou?r|cent(?:er|re)|left|right|quote|spoiler|code|indent|img|su[bp]|"
    "p|div|br|hr|h[1-6]|heading|list|[uo]l|li|\\*|table|thead|tbody|t[rdh]|html|head|body|title|blockquote|section"
)
_TAG = pattern(rf"[<\[](/?)({_TAGS})(?:[ =][^<>\[\]\n]{{0,200}})?/?[>\]](?!\()")
_STRUCK_OUT = pattern(r"~~[^~\n]{1,400}~~(?!~)|[<\[](s|del|strike)[>\]][^\n<\[]{1,400}[<\[]/\1[>\]]")
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,200})\]\([^()\n]{0,300}\)")
_RULE = re.compile(r"[-=_*~#+|:.·•—–─═ \t]*")
_MARKED_HEADING = re.compile(r"(#{1,6})(?![0-9#])|(={2,6})")
_BULLET = pattern(
    r"(?:[•·▪◦‣●○■□►▸➤→◆♦✦❖†\uf0b7\uf0a7]|[*–—-](?![0-9*-])|\+(?=\s+[^\s0-9d]|\s+d[^36])|(?-i:o)(?=\s+\+)"
    r"|(?P<number>\(?(?:[0-9]{1,3}|(?-i:[a-h]|[ivx]{1,4}))[.)]|[0-9]{1,2}\.[0-9]{1,2}\.?)(?=[\s+]))\s*"
)
_BOLD_LABEL = pattern(rf"^(\*\*{PLUS} [^*]{{2,80}}[\w_])\*\* (?=(?-i:[A-Z])(?!ut of|OA))")
_PAGE_NUMBER = pattern(
    r"[-–—\[( ]{0,6}(?:(?:page|pg\.?|p\.) ?)?[0-9]{1,3}(?: ?(?:of|/| ) ?[0-9]{1,3})?[-–—\]) ]{0,6}"
    r"|[^+]{0,60}\bpage [0-9]{1,3}(?: of [0-9]{1,3})?|page [0-9]{1,3} ?[-–—|•·][^+]{0,60}"
    r"|\(?continued(?: overleaf| on next page)?\)?\.{0,3}"
)
_PAGE = r"(?:1[1-9]|[2-9][0-9]|[1-9][0-9]{2})"
_HEADER_WITH_PAGE = re.compile(rf"{_PAGE}[\s|]+[A-Z][^.:]*|[A-Z][^.:]*[\s|]{_PAGE}")
_LETTER_SPACED = re.compile(r"(?<!\S)(?:[^\W\d] ){3,40}[^\W\d](?![\w'’])")
_FAKE_BOLD = re.compile(r"(?<![^\W\d])((?:[^\W\d]|\+[0-9D])[^\n]{1,50}?)(?: ?\1){3}|^([^\W\d][\w ]{3,40}?) ?\2$")
_STUTTER = re.compile(r"\b(?:([^\W\d])\1{1,3}+){5,20}\b")
_CELL_GAP = re.compile(r" {2,}")
_AMOUNT_CELL = pattern(rf"{AMOUNT_CELL.pattern}|{XP}")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    level: int = 0  # of a heading that is marked as one
    is_bold: bool = False
    bullet: str = ""  # or the number of a numbered list
    cells: tuple[str, ...] = ()
    follows_gap: bool = False
    is_by_page_number: bool = False


def tidy(text: str) -> list[Line]:
    lines: list[Line] = []
    gap = page = False
    for number, raw in _without_tags(text):
        if len(lines) > MOST_LINES:
            raise Refusal(f"A text can have {MOST_LINES:,} lines at most.", field="text")
        if _RULE.fullmatch(raw):
            if lines and not gap and raw.startswith("===") and not lines[-1].cells:
                lines[-1] = replace(lines[-1], level=1)
            gap = True
            continue
        line = _line(number, raw, gap, page)
        gap = False
        if page := bool(not line.level and _PAGE_NUMBER.fullmatch(line.text)):
            if lines:
                lines[-1] = replace(lines[-1], is_by_page_number=True)
        elif lines and (whole := _mended(lines[-1], line, raw)):
            lines[-1] = whole
        elif line.text:
            lines.append(line)
    return lines


def _without_tags(text: str) -> Iterator[tuple[int, str]]:
    """Forum and HTML tags become their Markdown twins, which the next step reads."""
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_PLAIN))
    for number, line in enumerate(text.replace("\xad\n", "-\n").replace("\xad", "").split("\n"), start=1):
        line = _TAG.sub(_as_markdown, _STRUCK_OUT.sub("", line))
        line = _LINK.sub(lambda link: "" if link[1] else link[2], line)
        line = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]).translate(_PLAIN), line)
        for part in re.split(r"\n|(?<=\s)(?=[•▪●]|#{2,4} )", line):
            yield number, part.strip()


def _as_markdown(tag: re.Match[str]) -> str:
    closes, name = tag[1], tag[2].lower()
    if name in ("b", "strong"):
        return "**"
    if name in ("td", "th"):
        return " |" if closes else ""
    if name in ("li", "*"):
        return "\n" if closes else "\n- "
    if name == "tr":
        return "\n" if closes else "\n| "
    if re.fullmatch("h[1-6]", name):
        return "\n" if closes else f"\n{'#' * int(name[1])} "
    return "\n" if name in ("p", "div", "br", "hr", "list", "ul", "ol", "table", "title", "quote") else ""


def _line(number: int, raw: str, gap: bool, page: bool) -> Line:
    raw = re.sub(r"\\(?=[^\w\s]|_)", "", without_controls(raw).lstrip("> ")).replace("'''", "**").removesuffix("\\")
    level = 0
    if marked := _MARKED_HEADING.match(raw):
        level, raw = len(marked[0]), raw[marked.end() :].strip("#= ")
    bullet = ""
    if not re.fullmatch(r"\*[^ *].*\*|([-–—]) .* \1", raw) and (listed := _BULLET.match(raw)):
        bullet, raw = listed["number"] or "-", raw[listed.end() :]
    is_bold = raw.startswith("**") and raw.rstrip(":.").endswith("**") and raw.count("**") == 2
    raw = re.sub(r"[*`]|(?<![^\W_])_|_(?![^\W_])", "", _BOLD_LABEL.sub(r"\1. ", raw))
    raw = (
        _LETTER_SPACED.sub(lambda spaced: spaced[0].replace(" ", ""), raw) if not _is_spaced_out(raw) else _closed(raw)
    )
    is_header = len(raw) < 200 and "+" not in raw and bool(_HEADER_WITH_PAGE.fullmatch(raw))
    cells = () if is_header else _cells(raw)
    text = " ".join((" | ".join(cells) if cells else raw.strip("| \t")).split())
    text = _STUTTER.sub(_once, _FAKE_BOLD.sub(lambda repeated: repeated[1] or repeated[2], text))
    return Line(number, text, level, is_bold, bullet, cells, gap, page or is_header)


def _is_spaced_out(raw: str) -> bool:
    return len(raw) < 200 and " " in raw and all(len(word.rstrip(":.")) <= 1 for word in raw.split())


def _closed(raw: str) -> str:
    return " ".join(word.replace(" ", "") for word in _CELL_GAP.split(raw))


def _once(stutter: re.Match[str]) -> str:
    """Some fake bold prints each letter two or four times."""
    word = stutter[0]
    return next((word[::n] for n in (4, 3, 2) if "".join(letter * n for letter in word[::n]) == word), word)


def _cells(raw: str) -> tuple[str, ...]:
    if "|" in raw:
        cells = raw.strip("| \t").split("|")
    else:
        # Tabs and runs of spaces also indent and justify prose, so a row needs a cell that is only an amount.
        cells = raw.split("\t") if "\t" in raw else re.split(r" {2,}|[,;](?=\S)", raw)
        amounts = [cell for cell in cells if _AMOUNT_CELL.fullmatch(cell.strip())]
        if (
            not amounts
            or re.search("[0-9],[0-9]", raw)
            or ("\t" not in raw and (len(cells) > 5 or len(AMOUNT.findall(raw[:500])) > 1))
        ):
            return ()
    return tuple(" ".join(cell[:LONGEST_SENTENCE].split()) for cell in cells) if 1 < len(cells) <= _MOST_CELLS else ()


def _mended(last: Line, line: Line, raw: str) -> Line | None:
    """The two lines as one, if a word or a table's row was broken between them."""
    if len(last.text) > 1000 or not line.text or line.bullet:
        return None
    if re.search(r"[^\W\d]-$", last.text[-2:]) and line.text[0].isalpha():
        is_one_word = line.text[0].islower() or (last.text[-3:].isupper() and line.text[:2].isupper())
        return replace(last, text=last.text[: -1 if is_one_word else None] + line.text, is_by_page_number=False)
    if last.text.endswith(" +") and line.text[0].isalnum():
        return replace(last, text=last.text + line.text)
    if raw.endswith("|") and not raw.startswith("|") and not line.cells and len(last.cells) < _MOST_CELLS:
        # Old web pages, saved as text, put each cell on a line of its own.
        cells = (*(last.cells or [last.text]), line.text)
        if last.cells or _AMOUNT_CELL.fullmatch(last.text) or _AMOUNT_CELL.fullmatch(line.text):
            return replace(last, text=" | ".join(cells), cells=cells)
    return None
