"""The values that every reader returns, whatever the format. Names are as typed: matching them comes later."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from campaign.rules.accounts import Fate
from campaign.rules.book.units import Kind
from campaign.rules.names import LONGEST_NAME, LONGEST_REASON, normalise_name, without_controls
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Result
from campaign.rules.values import Value
from campaign.rules.warband.roster import MOST_WARRIORS
from campaign.warbands.plans import MOST_EVER_HIRED

MOST_LISTED = 100  # items, skills or injuries for one warrior
MOST_TOTAL_XP = 999
MOST_GAMES = 99  # to miss, and advances owed

# An import's fingerprint is stored, so a field that the first release lacked is part of it only when it is filled.
_IF_FILLED = Field(exclude_if=lambda value: not value)


def trim_line(text: str, longest: int = LONGEST_REASON) -> str:
    """Makes text one line that can be stored. It is trimmed and not refused, since nobody should retype a file."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if not line.isprintable():
        line = without_controls(line).strip(" \u200b\ufeff")
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"


Name = Annotated[str, AfterValidator(lambda text: trim_line(text, LONGEST_NAME))]
Words = Annotated[str, AfterValidator(trim_line)]


class ParsedWarrior(Value):
    """A Hero, group or hireling as a file describes him."""

    name: Name
    type: Name = ""
    kind: Kind | None = None
    models: int = 1
    lacks_size: bool = False  # so a group that is here already keeps its own
    xp: int | None = None
    profile: tuple[Words, ...] = ()  # all nine or none; one left blank is his type's
    items: tuple[Words, ...] = ()  # for one model, each as often as he has it
    skills: tuple[Words, ...] = ()  # and spells
    injuries: tuple[Words, ...] = ()
    unsorted: tuple[Words, ...] = ()  # any of those three, or a special rule
    skill_lists: tuple[Words, ...] = ()
    large: bool = False
    extra_rating: int = 0
    spells: Annotated[tuple[Words, ...], _IF_FILLED] = ()  # where the file has them apart from his skills
    games_to_miss: Annotated[int, _IF_FILLED] = 0
    advances_owed: Annotated[int, _IF_FILLED] = 0
    fate: Annotated[Fate | None, _IF_FILLED] = None  # of one who has died or left

    @property
    def is_leader(self) -> bool:
        return "leader" in map(normalise_name, self.unsorted)

    @model_validator(mode="after")
    def _is_within_limits(self) -> "ParsedWarrior":
        if not (0 <= self.games_to_miss <= MOST_GAMES and 0 <= self.advances_owed <= MOST_GAMES):
            raise Refusal(f"{self.name}: games to miss and advances owed run from 0 to {MOST_GAMES}.")
        listed = (self.items, self.skills, self.spells, self.injuries, self.unsorted, self.skill_lists)
        if max(map(len, listed)) > MOST_LISTED:
            raise Refusal(f"{self.name} can have {MOST_LISTED} items, skills or injuries at most.")
        return self


class ParsedRoster(Value):
    """A roster as a file describes it."""

    shape: Literal["roster"] = "roster"
    format: str
    name: Name = ""
    type: Name = ""
    # None where the file does not say, which is not the same as having none.
    gold: int | None = None
    wyrdstone: int | None = None
    stash: tuple[Words, ...] | None = None
    rating: int | None = None  # the file's own figure
    warriors: tuple[ParsedWarrior, ...]
    remarks: tuple[str, ...] = ()  # for the preview
    form: Annotated[dict[str, str], _IF_FILLED] = {}  # the paper form's fields, so that the preview can lead back
    boons: Annotated[tuple[Words, ...], _IF_FILLED] = ()  # the conditions of the whole warband
    has_fought: Annotated[bool, _IF_FILLED] = False  # if the file says so
    arms: Annotated[tuple[Name, ...], _IF_FILLED] = ()  # its colour, and its shield's shape, division and charge
    story: Annotated[str, _IF_FILLED] = ""
    is_export: Annotated[bool, _IF_FILLED] = False  # one of ours, which is complete and spells our names rightly
    names_free_daggers: Annotated[bool, _IF_FILLED] = False  # apart from those that were bought

    @model_validator(mode="after")
    def _is_within_limits(self) -> "ParsedRoster":
        if not self.warriors:
            raise Refusal(f"This was read as {self.format}, but there are no warriors in it.")
        if sum(not each.fate for each in self.warriors) > MOST_WARRIORS or len(self.warriors) > MOST_EVER_HIRED:
            raise Refusal(f"A roster can have {MOST_WARRIORS} Heroes and groups at most.")
        if len(self.stash or ()) + len(self.boons) > MOST_LISTED * 5:
            raise Refusal(f"A stash can have {MOST_LISTED * 5} items at most.")
        return self


class ParsedTally(Value):
    """One warrior's part in a battle."""

    is_group: bool = False
    awards: tuple[tuple[Words, int], ...] = ()  # the reason as the player typed it, and its experience
    deaths: int = 0
    games_missed: int = 0


class ParsedSide(Value):
    """One side of a battle as a file describes it."""

    warband: Name
    player: Name = ""
    result: Result
    is_guest: bool = False  # if the file says so
    rating: int | None = None
    notes: str = ""
    gold: int = 0
    wyrdstone: int = 0
    items_found: tuple[Words, ...] = ()
    warriors: dict[Name, ParsedTally] = {}

    @property
    def xp(self) -> int:
        return sum(xp for part in self.warriors.values() for _, xp in part.awards)


class ParsedBattle(Value):
    """A battle as a file describes it."""

    key: Name = ""  # where the format gives each battle an id that no other file reuses
    row: int
    date: Words = ""  # as written, since the order of day and month may have to be asked
    round: Words = ""
    scenario: Words = ""
    is_friendly: bool = False
    sides: tuple[ParsedSide, ...]

    @property
    def adds_up(self) -> bool:
        """Whether its sides agree on how it ended."""
        results = {side.result for side in self.sides}
        return len(self.sides) < 2 or results in ({Result.DRAW}, {Result.WON, Result.LOST})


class ParsedResults(Value):
    """The battles in a file of results."""

    shape: Literal["results"] = "results"
    format: str
    battles: tuple[ParsedBattle, ...]
    remarks: tuple[str, ...] = ()


class ParsedSheet(Value):
    """A table whose columns have yet to be matched."""

    shape: Literal["sheet"] = "sheet"
    above: tuple[tuple[str, ...], ...] = ()  # whatever came before the headings
    numbers_above: tuple[int, ...] = ()  # of those rows in the file
    headings: tuple[Name, ...]
    rows: tuple[tuple[int, tuple[str, ...]], ...]  # each with its number in the file


class ParsedCampaign(Value):
    """The text of a campaign file, which is parsed when the import is planned."""

    shape: Literal["campaign"] = "campaign"
    text: str


class ParsedBytes(Value):
    """A text file that is not Unicode, which is parsed when the import is planned and its language is known."""

    shape: Literal["bytes"] = "bytes"
    latin_1: str  # a character for each byte


ParsedFile = ParsedRoster | ParsedResults | ParsedSheet | ParsedCampaign
