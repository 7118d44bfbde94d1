"""A scenario's name and credits, among whatever else stands at the top of its text."""

import re
from itertools import takewhile
from typing import NamedTuple

from campaign.rules.names import loosely
from scenarios.rules.fields import LONGEST_LABEL
from scenarios.rules.reader.blocks import Topic, is_title_case, topic_of
from scenarios.rules.reader.lines import Line
from scenarios.rules.reader.words import AMOUNT, PLUS, XP, dangles, either, pattern

_LINES_SEARCHED = 150

_NUMBER = (
    r"(?:#|no\.? ?|nr\.? ?|number )?(?:[0-9]{1,4}[a-z]?|(?-i:[IVXLC]{1,7})|"
    + either("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen twenty")
    + r")\b"
)
_LABELLED = pattern(
    rf"(?:(?:new|mordheim|special|bonus|club|fan|multi-?player|campaign) ){{0,2}}"
    rf"(?:(?:scenario ?{_NUMBER}(?: of [0-9]+)? ?(?:[:.)|–—-]+ ?|$| (?=(?-i:[A-Z])))"
    r"|\[?scenario(?: name| title)?(?:\] ?| ?[:|–—-]+ ?|$))|(?:title|name) ?[:|] ?)"
)
_NUMBERED = pattern(r"(?:#|no\.? ?)[0-9]{1,4}[.:)]? (?:[–—-] )?|[0-9]{1,4}(?:[.:)]| [–—-]) ?(?=\D)|0[0-9]{1,3} ")
_FILE_NAME = pattern(r"\.(?:pdf|docx?|txt|md|rtf|html?|odt)\b.*")
_FACT = either(
    r"authors? written_by source setting notes? players publication designer design credits? date tags? category "
    r"version posted joined posts location subject from to sent slug sidebar\w* id"
)
_FACT_LINE = pattern(rf"{_FACT} ?:")
_BYLINE = pattern(
    r"\W{0,3}(?:(?:an? |the )?(?:[\w'’-]+ ){0,4}(?:scenario|rules|mission|battle|game)(?: for [\w -]{3,40}?)?,? "
    r"|originally )?(?:(?:written|designed|devised|created|submitted|contributed|penned)(?: and \w+)? )?by(?::? |:?$)"
)
_AUTHOR = pattern(r"\b(?:authors?|designer|written by) ?[:|] ?")
_SOURCE = pattern(r"\b(?:(?:source|publication) ?: ?|(?:appeared|printed|published) in:? )")
_SETTING = pattern(r"\bsetting ?: ?")
_END_OF_CREDIT = pattern(
    rf"(?<!\b\w)(?<!\bSt)(?<!\bDr)\.(?: |$)|[,;|()\n]| [–—-] | {_FACT} ?:"
    r"| (?:as|first|from|for|in|on|transcribed|edited) "
)
_FURNITURE = pattern(
    r"\b(?:click|log ?(?:in|out)|sign (?:in|up)|skip to|cookies?|navigation|menus?|copyright|all rights|"
    r"posted|https?|www|"
    r"sitemap|subscribe|download|print(?:able)? (?:this|version|view)|back to|you are here|on this page|last edited)\b"
    r"|[©»«›>@]|\.(?:com|net|org)\b|^(?:re|next|prev(?:ious)?)\b ?[:.]|^(?:next|prev(?:ious)?) (?:scenario|page)"
    r"|^\W*(?:(?:home|index|search|forums?|about|contact|news|links|downloads|faq|help|register|rules|warbands|campaigns?"
    r"|scenarios?|archives?|mordheim|blog|share|reply|quote|top|the|main|plain|page|us|new|gallery|members?|next|previous"
    r"|city|of|damned|table|contents|docs|tools|[0-9]+)\b\W*){1,12}$"
)
_LESSER_TITLE = pattern(rf"(?:mission|part|act|chapter) {_NUMBER}|an? (?:[\w-]+ ){{0,3}}scenario\b|for {_NUMBER}")
_SUBTITLE = pattern(
    r" ?[(\[][^()\[\]]*(?:\bby |player|scenario|warbands|version|v[0-9]|draft|revised|[0-9]{2})[^()\[\]]*[)\]]"
    r"|(?:,| [–—-]|:) (?:an? (?:[\w-]+ ){0,3}scenario\b|(?:written )?by |(?:mordheim )?scenario\b).*| \| .*"
)
_TRAILING_BYLINE = re.compile(
    r" (?:(?:[Ww]ritten )?by|(?<=\w{3} )By(?! The)) ((?:[A-Z][\w'’.-]* ){1,3}[A-Z][\w'’-]+)\.?$"
)
_AFTER_TITLE = re.compile(
    r"(?<=[a-z]{3})[.:] |(?<=[a-z]) (?=[A-Z]{5})"
    r"| (?=[Bb]y [A-Z]\w* [A-Z]|(?:Author|Source|Written|(?i:terrain|special rules|set-?up))\b)"
)
_PLAYERS = pattern(r"\b([2-9])(?: ?(?:-|–|to) ?([2-9]|1[0-2])|(\+| or more))? (?:players|warbands)\b")


class Credits(NamedTuple):
    name: str
    is_name_sure: bool
    author: str
    publication: str
    setting: str
    players: dict[str, int | None]


def credits_of(lines: list[Line]) -> Credits:
    top = [line for line in lines[:_LINES_SEARCHED] if line.text]
    head = "\n".join(line.text[:300] for line in top[:40])
    author = _author(top) or _after(_AUTHOR, head)
    score, _place, title = max(
        _candidates(top), default=(0, 0, _last_resort(top)), key=lambda each: (each[0], -each[1])
    )
    if byline := re.search(r"(?i)(?:[,(–—-] ?|scenario )(?:written )?by ([^()]+)", title):
        author = author or _credit(byline[1])
    title = re.sub(r"(?i)^mordheim(?: scenarios?)?(?::| [–—-]) ", "", _SUBTITLE.sub("", title))
    if (byline := _TRAILING_BYLINE.search(title)) and author in ("", byline[1]):
        title, author = title[: byline.start()], byline[1]
    return Credits(_tidied(title), score >= 45, author, _after(_SOURCE, head), _after(_SETTING, head), _players(head))


def _candidates(lines: list[Line]) -> list[tuple[int, int, str]]:
    """Each line that could be the title, with a score for how much it looks like one."""
    found: list[tuple[int, int, str]] = []
    files = {loosely(_tidied(_FILE_NAME.sub("", line.text))) for line in lines[:10] if _FILE_NAME.search(line.text)}
    sections = seen = 0
    in_credits = False
    for place, line in enumerate(lines):
        text = line.text[:300]
        following = [each.text[:300] for each in lines[place + 1 : place + 4]] + [""]
        labelled, numbered = _LABELLED.match(text), _NUMBERED.match(f"{line.bullet} {text}".lstrip("- "))
        is_credited = _BYLINE.match(following[0]) or _FACT_LINE.match(following[0])
        may_be_section = not (labelled or is_credited or line.level == 1 == place + 1)
        if may_be_section and topic_of(text[:80]) is not Topic.UNKNOWN and _is_section(text):
            # A heading counts against what follows it once it has prose of its own, which a list of contents has not.
            sections += len(following[0]) > 45 or bool(AMOUNT.match(following[0]))
            continue
        was_in_credits, in_credits = in_credits, _is_credit(text, in_credits)
        if labelled:
            text = text[labelled.end() :] or (following[0] if text.lower() != "scenario" or not place else "")
        elif numbered and not line.bullet.strip("-"):
            text = text[numbered.end() :]
        title = _FILE_NAME.sub("", _run_on(text) if len(text) > 90 or (labelled and ". " in text[20:]) else text)
        is_marked = labelled or line.level
        if not re.search(r"[^\W\d]{2}", title) or re.search(rf"(?i){PLUS}|[0-9] ?{XP}", title) or len(title) > 120:
            continue
        if not labelled and (
            _FURNITURE.search(_SUBTITLE.sub("", title)) or _FACT_LINE.match(text) or len(line.cells) > 2
        ):
            continue
        if not is_marked and (was_in_credits or _BYLINE.match(text) or _is_prose(_SUBTITLE.sub("", title))):
            continue
        if dangles(title) and not title.endswith(",") and not re.search(r"(?i), (?:the|an?)$", title):
            title += f" {following[0]}" if len(following[0]) < 40 and is_title_case(following[0]) else ""
        is_listed = sum(bool(_LABELLED.match(each.text)) for each in lines[max(0, place - 1) : place + 2]) > 1
        score = (
            30
            + (10 if is_listed else 70) * bool(labelled)
            + (45 - 5 * line.level) * bool(line.level)
            + 25
            * bool(numbered and not any(_NUMBERED.match(f"{each.bullet} ") for each in lines[place + 1 : place + 2]))
            + 30 * bool(is_credited or _TRAILING_BYLINE.search(text))
            + 12 * (len(following[0]) > 45 or topic_of(following[0][:80]) is not Topic.UNKNOWN)
            + 25 * bool(re.match(r"(?i)(?:posted|published) ", following[0]))
            - 12 * all(_FURNITURE.search(each) for each in following[:2])
            + 8 * (line.is_bold or title.isupper())
            + 25 * (loosely(_tidied(title)) in files and not _FILE_NAME.search(text))
            - 25 * bool(_FILE_NAME.search(text))
            - 15 * (not is_title_case(title) and not is_marked)
            + (10 if not seen else -min(seen, 8))
            - 25 * bool(found and found[-1][1] == place - 1 and not is_marked and not is_title_case(title))
            - 30 * bool(_LESSER_TITLE.match(text))
            - 60 * min(sections, 2)
        )
        found.append((score, place, title))
        seen += 1
    return [candidate for candidate in found if candidate[0] > -20]


def _last_resort(lines: list[Line]) -> str:
    """A title such as "Hard Rewards" or "Back to the Wall" passes for a heading or a link."""
    text = lines[0].text if lines else ""
    is_short = len(text) < 50 and is_title_case(text) and not AMOUNT.search(text)
    return text if is_short and topic_of(text) is not Topic.EXPERIENCE else ""


def _is_section(text: str) -> bool:
    """A title may hold a section's word, as in "A Bitter Experience" or "The Final Test"."""
    words = text.split()
    return (len(words) <= 2 and not re.match(r"(?i)the |an? ", text)) or bool(
        re.match(r"(?i)(?:start|end)ing the", text)
    )


def _is_credit(text: str, in_credits: bool) -> bool:
    """Whether a byline, which may be broken over several lines, goes on after this one."""
    goes_on = bool(re.search(r"(?i)(?:\bby|\bin|,|\bby \w+ [\"“]\w+[\"”])$", text))
    return goes_on and (in_credits or bool(re.search(r"(?i)\b(?:by|appeared|printed|published)\b", text)))


def _is_prose(text: str) -> bool:
    words = len(text.split())
    if is_title_case(_TRAILING_BYLINE.sub("", text)):
        return words > 12 or (text[0].islower() and words > 1)
    return words > 7 or text.endswith((".", ",", ":", ";", '."', ".”")) or (text[0].islower() and words > 5)


def _run_on(text: str) -> str:
    """The title at the start of a text that has lost its line breaks."""
    words = _AFTER_TITLE.split(text)[0].split()
    if words and words[0].isupper() and len(words) > 1 and words[1].isupper():
        return " ".join(takewhile(lambda word: word == word.upper(), words)).removesuffix(" A")
    end = next((place for place, word in enumerate(words) if not is_title_case(word)), None)
    if end is None:
        return " ".join(words)
    # The last capital before a small word begins the first sentence.
    capitals = [place for place in range(end) if words[place][0].isupper()]
    openers = [place for place in capitals[1:] if words[place] in ("The", "A", "An") and place >= end - 3]
    return " ".join(words[: (openers or capitals or [0])[-1]])


def _tidied(title: str) -> str:
    title = title.strip(" :|~=–—-").removesuffix(".") if not title.endswith("..") else title
    if len(title) > 2 and title[0] in "\"“'‘" and title[-1] in "\"”'’":
        title = title[1:-1]
    if indexed := re.fullmatch(r"(?i)(.+), (the|an?)", title):
        title = f"{indexed[2]} {indexed[1]}"
    if title.isupper():
        title = " ".join(
            word.lower() if is_title_case(word.lower()) and place and word.isalpha() else word.capitalize()
            for place, word in enumerate(title.split())
        )
    return title[:LONGEST_LABEL].strip()


def _credit(text: str) -> str:
    return _END_OF_CREDIT.split(text.lstrip(" \n|"), maxsplit=1)[0].strip(" .")[:LONGEST_LABEL].strip()


def _after(label: re.Pattern[str], head: str) -> str:
    found = label.search(head) or label.search(head.replace("\n", " "))
    return _credit(head[found.end() :]) if found else ""


def _author(lines: list[Line]) -> str:
    for place, line in enumerate(lines[:40]):
        byline = _BYLINE.match(line.text[:200])
        follows_another_job = place and re.search(
            r"(?i)\b(?:edited|transcribed|typed up|scanned)$", lines[place - 1].text
        )
        if byline and not follows_another_job:
            name = _credit(line.text[byline.end() :] or "".join(each.text for each in lines[place + 1 : place + 2]))
            if name and len(name.split()) <= 5 and not re.match(r"(?:the|now|this|then|a) [a-z]", name):
                return name
    return ""


def _players(head: str) -> dict[str, int | None]:
    found = _PLAYERS.search(head)
    if not found:
        return {}
    least = int(found[1])
    return {"min": least, "max": None if found[3] else max(int(found[2] or 0), least)}
