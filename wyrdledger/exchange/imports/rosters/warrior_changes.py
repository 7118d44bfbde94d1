"""The journal lines that make one warrior, or the stash, what a file says."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from campaign.rules.accounts import BLIND_EYE, LOWERING_INJURIES, Account, Change, Fate, Source
from campaign.rules.book.skills import skill_named
from campaign.rules.book.units import Kind, Unit
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.roster import Roster
from wyrdledger.exchange.imports.parsed import ParsedWarrior
from wyrdledger.exchange.imports.rosters.belongings import ABSENT, Belongings
from wyrdledger.exchange.imports.rosters.known_names import Known

IMPORTED = "Imported"

_FIGURE = re.compile(r"([0-9]{1,2})(?:[.,]0+|\(.*\)|[*\"”+])?")  # what is in brackets depends on his weapon
_LOWERS = {name: stat for stat, name in LOWERING_INJURIES.items()} | {BLIND_EYE: "BS"}


@dataclass(frozen=True)
class MatchedWarrior:
    """A warrior from the file, with the type and belongings that he was matched to."""

    read: ParsedWarrior
    unit: Unit
    kind: Kind
    holdings: Belongings
    known_as: int | None  # his id, if he is on the roster already
    lists_items: bool  # whether the file says what he carries, even if that is nothing
    is_outdated: bool  # whether he keeps more experience than the file gives him, and with it his profile

    @property
    def xp(self) -> int:
        return self.unit.starting_xp if self.read.xp is None else self.read.xp


def read_figure(text: str) -> int | str:
    """A characteristic as a number, or else as text such as 2D6."""
    number = _FIGURE.fullmatch(text := "".join(text.split()).replace("–", "-"))
    return int(number[1]) if number else text.upper()


def advances_settled(fighter: Fighter, *, still_owed: int = 0) -> Change:
    """The change that counts as taken the advances that imported experience would otherwise owe."""
    unsettled = len(fighter.thresholds_crossed) - fighter.advances_taken - still_owed
    return Change(Account.ADVANCE, unsettled, IMPORTED, fighter.id, IMPORTED)


def item_changes(holder: Fighter | Roster, wanted: Belongings, warrior: int | None) -> Iterator[Change]:
    held = holder.holds(Account.ITEM)
    for name in dict.fromkeys((*(name for account, name in wanted if account is Account.ITEM), *held)):
        yield Change(Account.ITEM, wanted[Known(Account.ITEM, name)] - held.get(name, 0), name, warrior)


def belongings_changes(ledger: Ledger, warrior: int, match: MatchedWarrior) -> Iterator[Change]:
    """The changes to a warrior. Equipment becomes what the file lists, if it lists any.

    Skills, scars and games to miss are only ever added to.
    """
    fighter, fate = ledger.roster[warrior], match.read.fate
    models = fighter.models if match.read.lacks_size and fighter.models else match.read.models
    joined = (0 if fate else models) - fighter.models
    yield Change(Account.MODELS, joined, Fate.HIRED if joined > 0 else fate or Fate.LOST, warrior)
    if match.read.xp is not None and not match.is_outdated:
        yield Change(Account.EXPERIENCE, match.read.xp - fighter.xp, Source.START, warrior)
    wanted = match.holdings | Counter(Known(Account.SKILL, skill) for skill in match.unit.starting_skills)
    if match.lists_items:
        yield from item_changes(fighter, wanted, warrior)
    elif not match.known_as:
        wanted |= Counter(Known(Account.ITEM, item) for item in match.unit.starting_equipment)
    for known, count in wanted.items():
        if known == ABSENT:
            yield _absence(ledger, fighter, count)
        elif known.account is not Account.ITEM or not match.lists_items:
            yield from _gains(ledger.list, fighter, known, count)


def profile_changes(fighter: Fighter, match: MatchedWarrior, was: Fighter | None) -> Iterator[Change]:
    """The changes that give a warrior the file's profile, which has his advances and injuries in it.

    `was` is the warrior before the import, if he was on the roster.
    """
    for stat, given in zip(fighter.profile, map(read_figure, match.read.profile), strict=False):
        if isinstance(given, int) and isinstance(stat.value, int):
            yield Change(Account.CHARACTERISTIC, given - stat.value, stat.name, fighter.id)
    yield advances_settled(fighter, still_owed=_still_owed(match, was) if was else match.read.advances_owed)


def _still_owed(match: MatchedWarrior, was: Fighter) -> int:
    """The advances that an updated warrior is owed. A skill or spell that only one side knows of has used one."""
    learnt = (Account.SKILL, Account.SPELL)
    here = Counter({Known(account, name): n for account in learnt for name, n in was.holds(account).items()})
    listed = Counter({known: count for known, count in match.holdings.items() if known.account in learnt})
    starting = Counter(Known(Account.SKILL, skill) for skill in match.unit.starting_skills)
    by_the_file = match.read.advances_owed - (here - (listed | starting)).total()
    # With no profile, the file cannot show an advance that raised a characteristic.
    earned_here = 0 if match.read.profile else was.advances_owed - (listed - here).total()
    return max(by_the_file, earned_here, 0)


def _gains(warband_list: WarbandList, fighter: Fighter, known: Known, wanted: int) -> Iterator[Change]:
    """The changes that bring him up to that many of something, with what it does to his profile."""
    account, name = known
    # The first release kept an imported injury as a condition.
    held = Counter(fighter.injuries) + Counter(fighter.conditions) if account is Account.INJURY else None
    count = max(wanted - (fighter.holds(account) if held is None else held).get(name, 0), 0)
    yield Change(account, count, _LOWERS[name] if account is Account.INJURY else name, fighter.id)
    bonuses: dict[str, int] = {}
    if account is Account.SKILL and name not in fighter.unit.starting_skills:
        bonuses = skill_named(name, warband_list).effect.get("stat", {})
    elif account is Account.CONDITION and (mutation := fighter.book.find_mutation(name)):
        bonuses = mutation.stat
    yield from (Change(Account.BONUS, amount * count, stat, fighter.id) for stat, amount in bonuses.items())
    if account in (Account.INJURY, Account.CONDITION) and (stat := _LOWERS.get(name)):
        room = max(fighter.natural(stat) - (stat != "BS"), 0)
        yield Change(Account.CHARACTERISTIC, -min(count, room), stat, fighter.id)


def _absence(ledger: Ledger, fighter: Fighter, games: int) -> Change:
    """Absences of one cause in one chapter are summed, so an earlier import's is made up and not added to."""
    own = (ledger.latest_chapter, IMPORTED)
    already = sum(left for each, left in ledger.absences(fighter.id).items() if (each.chapter, each.key) == own)
    return Change(Account.ABSENCE, games - already if games > fighter.games_to_miss else 0, IMPORTED, fighter.id)
