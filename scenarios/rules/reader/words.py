"""The words and figures that every stage of the reader looks for.

Time stays linear in the text's length because spaces are collapsed first, and because a pattern is either bounded
or is run on a line or a sentence that has been cut to a fixed length.
"""

import re

LONGEST_SENTENCE = 600


def pattern(source: str) -> re.Pattern[str]:
    """Case is ignored, except inside `(?-i:...)`."""
    return re.compile(source, re.IGNORECASE)


def either(words: str) -> str:
    """A group that matches any of these. An underscore stands for a space."""
    return f"(?:{'|'.join(words.split()).replace('_', ' ')})"


XP = r"(?:(?:experience|exp|xp)(?: (?:points?|pts?))?|xps|eps?)\b"
FIGURE = r"(?:[1-9]?d[36](?:(?:\+ ?| \+ )[1-9](?![0-9d]))?|[0-9]{1,3})(?![0-9])"
PLUS = rf"\+ ?{FIGURE}"
EXTRA = either("extra additional bonus further more whole full single")
NUMBERS = {"a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
POINTS = rf"(?:(?:points?|pts?) of {XP}|{XP}|(?:points?|pts?)\b)"

# "+1", "+1xp", "D3 Experience", "two extra points". Words such as "a" count only before "point".
AMOUNT = pattern(
    rf"(?:(?<![0-9])(?P<plus>\+) ?|(?<![\w+./-]))(?P<figure>{FIGURE}|{either(' '.join(NUMBERS))}\b)"
    rf"(?:(?: {EXTRA}){{0,2}} ?(?P<unit>{POINTS})|(?(plus)(?!(?-i:[a-z\"”%]))|(?!)))"
)
AMOUNT_CELL = pattern(rf"\+? ?({FIGURE}) ?(?:{XP}|points?|pts?)?\.?(?: ?((?:each|per |for each|/|\(|once).*))?")
SAYS_XP = pattern(rf"(?<![a-z]){XP}")

OTHER_CURRENCY = either(
    r"gold gcs? crowns? shillings? coins? warp_tokens? (?:wyrdstone_)?shards? wyrdstone fame renown glory infamy "
    r"notoriety reputation prestige honou?r favou?rs? influence vps? cps? "
    r"(?:victory|campaign|league|ladder|territory|tournament|battle|objective)_(?:points?|pts?) "
    r"(?:extra_)?exploration_(?:die|dice|rolls?) dice die"
)
MODIFIED = either(
    r"to_(?:hit|wound) (?:to|on)_(?:\w+_){0,4}(?:rolls?|tests?|saves?|die|dice|table|chart|rating) strength toughness "
    r"initiative leadership movement attacks? wounds? weapon_skill ballistic_skill ws bs ld armour_save modifier"
)

GAINS = either(
    r"gains? earns? gets? receives? scores? collects? takes? claims? banks? marks? nets? pockets? gaining earning "
    r"awarded given granted gives? grants? awards? worth adds? picks?_up notch(?:es)?_up chalks?_up"
)
# A line that ends in one of these goes on in the next.
_DANGLING = pattern(
    rf"(?:,|\b{GAINS}|\b{EXTRA}|\b"
    + either(
        "a an the of to for with and or by in on at per each every any all his her their its who that which if is are "
        "most least highest lowest greatest much no not same than from as both has have among another"
    )
    + r")$"
)
_NEVER_LAST = frozenset(["for", "a", "an", "the", "of", "and", "or", "per", "if", "each", "every", "any"])
PENALTY = re.compile(r"[-−–][1-9] ")
# Capitalised in the middle of a line, these begin a sentence.
OPENER = (
    "(?-i:"
    + either("If Any Anyone Each Every Everyone When Whenever Whoever Should All A An The Heroes Henchmen For Roll")
    + r")\b"
)
# Where a label runs into its sentence with nothing between them.
UNSEPARATED = pattern(rf" (?={OPENER} (?:(?-i:[a-z])|(?:hero|henchm|leader|warrior)\w* (?-i:[a-z])))")

ATTACKER = r"attack(?:ers?|ing)"
DEFENDER = r"defend(?:ers?|ing)"


def amount_of(match: re.Match[str]) -> int | str:
    """An integer, or dice in capitals with no leading 1."""
    figure = match["figure"].replace(" ", "")
    if figure.isdigit():
        return int(figure)
    return NUMBERS.get(figure.lower()) or figure.upper().removeprefix("1")


def dangles(text: str) -> bool:
    """A label may well end in such a word, as "Breaking In" and "Old Scores" do, but then it has a capital."""
    last = _DANGLING.search(text[-30:])
    return last is not None and (not last[0][0].isupper() or last[0].lower() in _NEVER_LAST)


def is_finished(text: str) -> bool:
    return text.rstrip(")]\"'”’").endswith((".", "!", "?", ":", ";"))
