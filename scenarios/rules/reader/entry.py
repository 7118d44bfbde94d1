"""One item of an Experience section as printed, and whether its amount is experience at all."""

import re
from dataclasses import dataclass, field

from scenarios.rules.reader.recipients import ROLE
from scenarios.rules.reader.words import (
    AMOUNT,
    GAINS,
    MODIFIED,
    OPENER,
    OTHER_CURRENCY,
    SAYS_XP,
    XP,
    amount_of,
    either,
    pattern,
)
from scenarios.rules.scenario import Trigger

_NOT_EXPERIENCE = pattern(
    rf"\b(?:not|isn.t|aren.t|never|than|instead of|to do with|(?:separate|apart|distinct) from|no)(?: \w+){{0,3}} {XP}"
)
SOMETHING_ELSE = pattern(rf" ?(?:of |extra )?(?:{OTHER_CURRENCY}|{MODIFIED})\b")
_ONLY_SOMETHING_ELSE = pattern(
    rf"(?:of )?(?:{OTHER_CURRENCY}|{MODIFIED})(?: points?| crowns| shards?)?(?:$| ?[(.,:]| (?:for|per|to|if|when|on)\b)"
)
# "Each sells for D6 crowns, +1 if..." goes on in crowns.
_PRICE = pattern(rf"[0-9] ?{OTHER_CURRENCY}(?: each| apiece)?,(?: plus| and| with)?$")
# After an amount, any other word names what it is an amount of.
_NO_NOUN = either(
    """for per to if when whenever each every and or but plus more extra apiece instead as on at in from provided
    unless once only rather goes is should by with while because"""
)
_OTHER_NOUN = pattern(rf" (?!{_NO_NOUN}\b|{OPENER}|(?-i:(?=[A-Z])){ROLE})[a-z]")
_NOT_GAINED = pattern(
    r"\b"
    + either(
        r"""with than least at loses? costs? spends? pays? max\.? maximum(?:_of)? up_to limit_of capped_at not never
        (?:not|never|n.t|no_longer)_\w+(?:_the)? usual normal standard instead_of(?:_the)? same this that"""
    )
    + "$"
)


@dataclass(eq=False)
class Entry:
    line: int
    source: list[str]  # its sentences as printed
    xp: int | str = 0  # 0 stands for the standard three, "as usual"
    label: str = ""
    said: list[str] = field(default_factory=list)  # the sentences, without the label
    who: str = ""  # from a table's column
    group: str = ""  # the sub-heading or lead-in that it stands under
    stock: Trigger | None = None  # unless it is a deed
    heads_list: bool = False
    is_old: bool = False
    is_withdrawn: bool = False  # old, and said to be out of use
    is_correction: bool = False
    is_under_other_currency: bool = False  # as its lead-in says
    is_outside: bool = False  # the Experience section

    @property
    def text(self) -> str:
        return " ".join(self.source)

    @property
    def wording(self) -> str:
        """Its own share of the text, where one sentence grants several awards."""
        return ". ".join([self.label, *self.said])

    @property
    def granting(self) -> str:
        """The sentence that hands the points out."""
        return next((said for said in self.said if grants(said)), self.said[0] if self.said else "")

    @property
    def says_xp(self) -> bool:
        return any(SAYS_XP.search(amount[0]) for text in self.source for amount in grants(text))

    @property
    def is_other_currency(self) -> bool:
        if self.says_xp or not self.xp:
            return False
        if self.is_under_other_currency or (_NOT_EXPERIENCE.search(self.text) and "hench" not in self.text.lower()):
            return True
        named = re.escape(self.label.partition(" ")[0])
        paid_in = rf"(?:\b{self.xp}|\b(?:one|two|three)) (?:points? of )?(?:{named}\b|{OTHER_CURRENCY}\b|{MODIFIED}\b)"
        paid_in += rf"|\b{GAINS} \+?{self.xp} (?!{ROLE})(?-i:[A-Z])"
        if any(grants(said) for said in self.said):
            return False
        return bool(_ONLY_SOMETHING_ELSE.match(self.label) or (named and re.search(paid_in, " ".join(self.said), re.I)))


def grants(text: str) -> list[re.Match[str]]:
    """The amounts in a sentence that could be experience gained."""
    return [amount for amount in AMOUNT.finditer(text) if _is_gained(amount, text)]


def _is_gained(amount: re.Match[str], text: str) -> bool:
    before, unit = text[max(0, amount.start() - 40) : amount.start()].rstrip(), amount["unit"] or ""
    if _NOT_GAINED.search(before) or not amount_of(amount):
        return False
    if SAYS_XP.search(unit):
        return amount["figure"].lower() not in ("a", "an") or amount[0].count(" ") > 1
    if SOMETHING_ELSE.match(text, amount.end()) or (before and not unit and _OTHER_NOUN.match(text, amount.end())):
        return False
    if unit and re.match(r" of [A-Z]", text[amount.end() :]):
        return False
    if _PRICE.search(before):
        return False
    return bool(SAYS_XP.search(text)) or not re.search(r"(?i)\b(?:rolls?|tests?|saves?|to hit)\b", text)
