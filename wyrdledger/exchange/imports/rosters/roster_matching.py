"""A roster as read, matched to our lists, and the journal lines that bring a warband into line with it.

Nothing here touches the database, so the preview, the dry run and the save all use it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from campaign.rules.accounts import VETERAN, Account, Change, Fate, Source
from campaign.rules.book.units import CHARACTERISTICS, Kind
from campaign.rules.matching import Matcher
from campaign.rules.names import normalise_name
from campaign.rules.refusals import Refusal
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.fighter_builder import WarriorDetails
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted, join_names
from campaign.warbands.plans import MOST_MODELS
from wyrdledger.exchange.imports.parsed import MOST_TOTAL_XP, ParsedRoster, ParsedWarrior
from wyrdledger.exchange.imports.rosters.belongings import BelongingsMatcher
from wyrdledger.exchange.imports.rosters.guessing import HIRED, guess_unit
from wyrdledger.exchange.imports.rosters.name_questions import NameQuestions
from wyrdledger.exchange.imports.rosters.warrior_changes import (
    IMPORTED,
    MatchedWarrior,
    belongings_changes,
    item_changes,
    profile_changes,
    read_figure,
)
from wyrdledger.exchange.imports.rosters.warrior_pairing import could_be, pair_by_name
from wyrdledger.exchange.imports.rosters.warrior_types import settle_skill_lists, settle_unit

MISSING = "Missing from this file"

_NEW, _LEAVE_OUT, _KEEP, _AS_THE_REST = "new", "leave out", "keep", "as the rest"
_LOWER = "lower"
_STRIKINGS = {Fate.LOST: "Strike off", Fate.DEAD: "Strike off as dead"}
_LONGEST_FIGURE = 6
_SCARS = (Account.INJURY, Account.ABSENCE)
_UNPLACED = {
    "list": "There is no such list, so it has the standard limits",
    "type": "Types kept as typed, with no list of equipment or skills",
    "item": "Not in the price list, so kept as typed",
    "skill": "Skills kept as typed, which do nothing here",
    "spell": "Spells kept as typed",
    "condition": "Rules and injuries kept as typed, which do nothing here",
    "skill list": "Not a skill list, so left out",
}


@dataclass
class MatchedRoster:
    """A roster from a file, matched to a warband's ledger, with the changes that would make the two agree."""

    read: ParsedRoster
    before: Ledger  # empty, for a new warband
    names: NameQuestions
    strikes_off: bool = False  # whether that is the guess for whoever is missing from the file
    remarks: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.questions = self.names.questions
        self.belongings = BelongingsMatcher(self.read, self.before.list, self.names)
        self.missing: list[Fighter] = []
        self.matches = list(self._matches())
        self.stash = self.belongings.stash()
        self.is_veteran = not self.before.roster.has_fought and self._ask_if_veteran()
        self.struck_off = self._ask_about_the_missing()
        self.remarks = [*self.read.remarks, *self.remarks, *self._closing_remarks()]

    @cached_property
    def ids(self) -> list[int]:
        """Each match's id in `after`. A newcomer's stands in for the one that he will be given."""
        return [match.known_as or -number for number, match in enumerate(self.matches, start=1)]

    @cached_property
    def after(self) -> Roster:
        """The roster as the import would leave it."""
        return self._with_everyone_kept.after([*self.struck_off, *self._appointment], self.before.latest_chapter).roster

    @property
    def changes_anything(self) -> bool:
        own = [change for change in self.treasury(self.before.roster) if change.account is not Account.STEP]
        changes = (*own, *self._changes, *self.struck_off, *self._appointment)
        return bool(changes) or not all(match.known_as for match in self.matches)

    def changes(self, ids: Sequence[int]) -> list[Change]:
        """What is left to post for the warriors once the newcomers are enlisted. `ids` are those of the matches."""
        given: dict[int | None, int] = dict(zip(self.ids, ids, strict=True))
        own = [
            change._replace(warrior=given[change.warrior], reason=IMPORTED)
            for change in (*self._changes, *self._appointment)
        ]
        return [*own, *self.struck_off]

    def treasury(self, roster: Roster) -> list[Change]:
        return [change._replace(reason=IMPORTED) for change in self._treasury(roster) if change.amount]

    def _treasury(self, roster: Roster) -> Iterator[Change]:
        # A warband's starting gold was spent long ago, so a file that does not say leaves a newcomer with none.
        unsaid = roster.gold if self.before.roster.everyone else 0
        yield Change(Account.GOLD, (unsaid if self.read.gold is None else self.read.gold) - roster.gold)
        if self.read.wyrdstone is not None:
            yield Change(Account.WYRDSTONE, self.read.wyrdstone - roster.wyrdstone)
        if self.read.stash is not None or self.read.is_export:
            yield from item_changes(roster, self.stash, None)
        for (account, name), count in self.stash.items():
            if account is Account.CONDITION:
                yield Change(account, max(count - roster.holds(account).get(name, 0), 0), name)
        yield Change(Account.STEP, int(self.is_veteran), VETERAN)

    @cached_property
    def _with_everyone_kept(self) -> Ledger:
        return self._enlisted.after([*self.treasury(self.before.roster), *self._changes], self.before.latest_chapter)

    @cached_property
    def _enlisted(self) -> Ledger:
        new = [(pk, match) for pk, match in zip(self.ids, self.matches, strict=True) if not match.known_as]
        warriors = (*self.before.warriors, *(WarriorDetails(pk, m.read.name, m.kind, m.unit) for pk, m in new))
        hired = [Change(Account.MODELS, match.read.models, Fate.HIRED, pk) for pk, match in new]
        hired += [Change(Account.EXPERIENCE, match.xp, Source.START, pk) for pk, match in new]
        return replace(self.before, warriors=warriors).after(hired, self.before.latest_chapter)

    @cached_property
    def _changes(self) -> list[Change]:
        ledger, pairs = self._enlisted, list(zip(self.ids, self.matches, strict=True))
        changes = [change for pk, match in pairs for change in belongings_changes(ledger, pk, match) if change.amount]
        # Gear can raise a characteristic, and experience decides the advances, so those two come second.
        roster = ledger.after(changes, ledger.latest_chapter).roster
        for warrior, match in pairs:
            if not match.is_outdated:
                changes += profile_changes(roster[warrior], match, self.before.roster.get(warrior))
        return [change for change in changes if change.amount]

    @cached_property
    def _appointment(self) -> list[Change]:
        """Makes the file's leader the warband's, if it would be left with none."""
        pairs = zip(self.ids, self.matches, strict=True)
        leaders = [pk for pk, match in pairs if match.kind is Kind.HERO and match.read.is_leader]
        left = self._with_everyone_kept.after(self.struck_off, self.before.latest_chapter).roster
        return [Change(Account.LEADER, 1, "", leaders[0])] if leaders and left.leader is None else []

    def _matches(self) -> Iterator[MatchedWarrior]:
        roster, warriors = self.before.roster, self.read.warriors
        paired = pair_by_name(roster, warriors)
        by_name = {place: his for place, his in paired.items() if his.models}
        in_file = {his.id for his in paired.values()}
        self.missing = [each for each in roster if each.id not in in_file]
        gone = [each for each in roster.gone if each.id not in in_file]
        gains = [xp - his.xp for place, his in by_name.items() if (xp := warriors[place].xp) is not None]
        is_later = sum(gain > 0 for gain in gains) > sum(gain < 0 for gain in gains)
        for place, warrior in enumerate(warriors):
            fighter = by_name.get(place)
            if fighter is None and roster.everyone:
                who = _LEAVE_OUT if warrior.fate else self._who_is(warrior, place, gone)
                if who == _LEAVE_OUT:
                    continue
                if who != _NEW:
                    self.missing.remove(fighter := roster[int(who)])
            yield self._match(warrior, fighter, is_later=is_later)

    def _match(self, warrior: ParsedWarrior, fighter: Fighter | None, *, is_later: bool) -> MatchedWarrior:
        _check(warrior)
        warband_list, is_export = self.before.list, self.read.is_export
        unit = fighter.unit if fighter else settle_unit(warrior, warband_list, self.names, is_export=is_export)
        is_hero = warrior.kind is Kind.HERO and unit.kind not in HIRED
        kind = fighter.kind if fighter else Kind.HERO if is_hero else unit.kind
        if warrior.models > 1 and kind is not Kind.HENCHMAN:
            raise Refusal(f"{warrior.name} is not a Henchman group, so cannot be {warrior.models} models.")
        if fighter and warrior.type:
            self._compare_types(fighter, warrior)
        is_outdated = bool(fighter and self._keeps_more_xp(fighter, warrior, is_later=is_later))
        holdings = self.belongings.holdings(warrior, unit)
        holdings += settle_skill_lists(warrior, unit, kind, fighter, warband_list, self.names)
        known_as, lists_items = fighter.id if fighter else None, is_export or bool(warrior.items)
        return MatchedWarrior(warrior, unit, kind, holdings, known_as, lists_items, is_outdated)

    def _compare_types(self, fighter: Fighter, warrior: ParsedWarrior) -> None:
        unit = guess_unit(warrior, self.before.list, exactly=True)
        if unit and unit.name != fighter.unit.name:
            self.remarks.append(f"{fighter.label} keeps the type {fighter.unit.name}, but the file says {unit.name}.")

    def _keeps_more_xp(self, fighter: Fighter, warrior: ParsedWarrior, *, is_later: bool) -> bool:
        """Whether he keeps more experience than the file gives. What was only imported may have been a slip."""
        if warrior.xp is None or warrior.xp >= fighter.xp:
            return False
        if fighter.holds(Account.EXPERIENCE).get(Source.START, 0) == fighter.xp:
            options = {_KEEP: f"Keep {fighter.xp} XP", _LOWER: f"Take the file's {warrior.xp} XP"}
            guess = _LOWER if is_later else _KEEP
            if self.questions.pick("Less experience than before", fighter.label, options, guess) == _LOWER:
                self.remarks.append(f"{fighter.label} goes down from {fighter.xp} XP to the file's {warrior.xp}.")
                return False
        self.remarks.append(f"{fighter.label} keeps {fighter.xp} XP, which is more than the file's {warrior.xp}.")
        return True

    def _who_is(self, warrior: ParsedWarrior, place: int, gone: Sequence[Fighter]) -> str:
        namesakes = (each for each in gone if normalise_name(each.name) == normalise_name(warrior.name))
        # A group's name is often used again, and one who was only struck off may have been away.
        has_left = any(not each.is_group and each.fate != Fate.LOST for each in namesakes)
        possible = [each for each in self.missing if could_be(each, warrior)]
        options = {_NEW: "A new warrior", _LEAVE_OUT: "Leave out"}
        options |= {str(each.id): f"{each.label}, {each.description}" for each in possible}
        respelt = Matcher((each.name, str(each.id)) for each in possible).find(warrior.name)
        hint = "One of this name has died or left." if has_left else ""
        guess = _LEAVE_OUT if has_left else respelt or _NEW
        answer = self.questions.pick("Not on the roster", warrior.name, options, guess, hint=hint, key=str(place))
        if answer == _LEAVE_OUT:
            self.remarks.append(f"{warrior.name} is in the file, but is left out. {hint}".strip())
        return answer

    def _ask_if_veteran(self) -> bool:
        def has_lived(match: MatchedWarrior) -> bool:
            is_scarred = bool(match.read.injuries or match.read.fate) and not self.read.is_export
            is_scarred = is_scarred or any(known.account in _SCARS for known in match.holdings)
            return is_scarred or match.xp > match.unit.starting_xp or match.kind is not match.unit.kind

        guess = self.read.has_fought or bool(self.read.wyrdstone) or any(map(has_lived, self.matches))
        options = {"yes": "Yes: it trades and recruits", "no": "No: it is still being founded"}
        return self.questions.pick("Warband", "Has it fought?", options, "yes" if guess else "no") == "yes"

    def _ask_about_the_missing(self) -> list[Change]:
        if not self.missing:
            return []
        all_gone = self._with_everyone_kept.after(_struck(self.missing, Fate.LOST), self.before.latest_chapter).roster
        outcome = f"{counted(all_gone.models, 'model')}, rating {all_gone.rating}"
        options = {_KEEP: "Keep on the roster"} | {str(fate): words for fate, words in _STRIKINGS.items()}
        label = join_names([each.label for each in self.missing])
        guess = Fate.LOST if self.strikes_off else _KEEP
        usual = self.questions.pick(MISSING, label, options, guess, hint=f"Striking off leaves {outcome}.")
        struck, kept = [], []
        for fighter in self.missing:
            answer = _AS_THE_REST
            if len(self.missing) > 1:
                own = {_AS_THE_REST: "As chosen for all"} | options
                answer = self.questions.pick(MISSING, f"Only {fighter.label}", own, _AS_THE_REST)
            if (answer := usual if answer == _AS_THE_REST else answer) == _KEEP:
                kept.append(fighter.label)
            else:
                struck += _struck([fighter], Fate(answer))
        if kept:
            offer = f"Strike off all who are missing, and the warband has {outcome}."
            self.remarks.append(f"Not in the file, and left on the roster: {', '.join(kept)}. {offer}")
        return struck

    def _closing_remarks(self) -> Iterator[str]:
        for kind, words in _UNPLACED.items():
            if names := [name for name, kept_as in self.names.unplaced.items() if kept_as == kind]:
                yield f"{words}: {'; '.join(names)}."
        if left_out := dict.fromkeys(self.belongings.left_out):
            yield f"Left out, as answered: {'; '.join(left_out)}."
        for hero in self.after.heroes:
            if hero.unit.kind is Kind.HENCHMAN and not self.after.skill_lists(hero):
                yield f"{hero.label} was promoted and has no skill lists, so cannot gain a skill until he is given two."
        if self.read.rating not in (None, self.after.rating):
            yield f"The file gives a rating of {self.read.rating}; by the rules it is {self.after.rating}."


def _struck(fighters: Sequence[Fighter], fate: Fate) -> list[Change]:
    return [Change(Account.MODELS, -each.models, fate, each.id, "Missing from an imported roster") for each in fighters]


def _check(warrior: ParsedWarrior) -> None:
    if not warrior.name:
        raise Refusal("Every warrior needs a name or a type.")
    if not 1 <= warrior.models <= MOST_MODELS:
        raise Refusal(f"{warrior.name}: a group has 1 to {MOST_MODELS} models, and the file says {warrior.models}.")
    for stat, value in zip(CHARACTERISTICS, warrior.profile, strict=False):
        if len(str(read_figure(value))) > _LONGEST_FIGURE:
            raise Refusal(f'{warrior.name}: "{value}" is not a value for {stat}. Give a number, or dice such as 2D6.')
    if not 0 <= (warrior.xp or 0) <= MOST_TOTAL_XP:
        raise Refusal(f"{warrior.name}: experience runs from 0 to {MOST_TOTAL_XP}, and the file says {warrior.xp}.")
