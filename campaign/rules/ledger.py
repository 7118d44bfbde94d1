"""From the sums of a journal to a roster."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from campaign.rules import experience
from campaign.rules.accounts import Account, Change, Fate, Source
from campaign.rules.lists import WarbandList
from campaign.rules.roster import Balances, Fighter, Roster
from campaign.rules.units import Kind, Unit

# What these accounts mean depends on when they were posted, so they are summed chapter by chapter.
DATED_ACCOUNTS = (Account.ABSENCE, Account.LEADER)


class Enlisted(NamedTuple):
    """What is fixed about a warrior; everything else is in his lines."""

    id: int
    name: str
    kind: Kind
    unit: Unit
    note: str = ""
    promoted_from: int | None = None
    promoted_in: int | None = None  # the chapter


class Total(NamedTuple):
    warrior: int | None
    account: str
    key: str
    chapter: int | None  # kept for dated accounts, and for the experience of a group that gave a Hero
    amount: int


@dataclass(frozen=True)
class Ledger:
    list: WarbandList
    warriors: tuple[Enlisted, ...]
    totals: tuple[Total, ...]  # the one most recently posted to comes last
    chapters: dict[int, bool]  # in order; true for a battle that stands

    def after(self, changes: Iterable[Change], chapter: int | None = None) -> "Ledger":
        """The ledger once those changes are posted: in that chapter, or else after a new battle."""
        chapter = chapter or 0
        posted = (Total(c.warrior, c.account, c.key, chapter, c.amount) for c in changes)
        chapters = self.chapters if chapter in self.chapters else self.chapters | {chapter: True}
        return replace(self, totals=(*self.totals, *posted), chapters=chapters)

    @cached_property
    def roster(self) -> Roster:
        namesakes: Counter[str] = Counter()
        present = [warrior for warrior in self.warriors if Account.MODELS in self._balances[warrior.id]]
        shared = Counter(warrior.name for warrior in present)
        fighters = []
        for warrior in present:
            namesakes[warrior.name] += 1
            number = f" ({namesakes[warrior.name]})" if shared[warrior.name] > 1 else ""
            fighters.append(self._fighter(warrior, warrior.name + number))
        on_roster = {warrior.id for warrior in present}
        appointed = [total.warrior for total in reversed(self._dated) if total.account == Account.LEADER]
        return Roster(
            self.list,
            tuple(fighters),
            self._balances[None],
            tuple(warrior for warrior in appointed if warrior is not None and warrior in on_roster),
            battles=sum(self.chapters.values()),
        )

    @cached_property
    def _balances(self) -> defaultdict[int | None, Balances]:
        sums: dict[tuple[int | None, str, str], int] = {}
        for warrior, account, key, _, amount in self.totals:
            sums[warrior, account, key] = sums.get((warrior, account, key), 0) + amount
        balances: defaultdict[int | None, dict[str, dict[str, int]]] = defaultdict(dict)
        for (warrior, account, key), amount in sums.items():
            if amount:
                balances[warrior].setdefault(account, {})[key] = amount
        return defaultdict(dict, balances)

    @cached_property
    def _places(self) -> dict[int | None, int]:
        return {chapter: place for place, chapter in enumerate(self.chapters)}

    @cached_property
    def _dated(self) -> tuple[Total, ...]:
        """What stands on the dated accounts, oldest first."""
        sums: Counter[tuple[int | None, str, str, int | None]] = Counter()
        for total in self.totals:
            if total.account in DATED_ACCOUNTS:
                sums[total[:4]] += total.amount
        standing = (Total(*what, amount) for what, amount in sums.items() if amount > 0)
        return tuple(sorted(standing, key=lambda total: self._places[total.chapter]))

    def _fighter(self, warrior: Enlisted, label: str) -> Fighter:
        balances = self._balances[warrior.id]
        own = balances.get(Account.EXPERIENCE, {})
        inherited = self._inherited(warrior)
        start = (inherited if warrior.promoted_from else own).get(Source.START, 0)
        as_henchman = sum(inherited.values()) + own.get(Source.START, 0)
        xp = sum(own.values()) + sum(inherited.values())
        half_rate = warrior.unit.half_xp
        crossed = experience.crossed(
            experience.track(hero=False, half_rate=half_rate), start, min(as_henchman, xp)
        ) + experience.crossed(experience.track(hero=warrior.kind is Kind.HERO, half_rate=half_rate), as_henchman, xp)
        fates = balances[Account.MODELS]
        models = max(sum(fates.values()), 0)
        return Fighter(
            id=warrior.id,
            name=warrior.name,
            label=label,
            kind=warrior.kind,
            unit=warrior.unit,
            note=warrior.note,
            balances=balances,
            models=models,
            xp=xp,
            thresholds_crossed=crossed if warrior.unit.gains_xp and warrior.kind is not Kind.PERSONA else (),
            games_to_miss=self._games_to_miss(warrior.id) if Account.ABSENCE in balances else 0,
            fate="" if models else next((fate for fate in reversed(tuple(fates)) if fates[fate] < 0), Fate.LOST),
            promoted_from=warrior.promoted_from,
        )

    def _inherited(self, warrior: Enlisted) -> Counter[str]:
        """What a promoted Henchman's group had earned by then. It is never copied, so corrections reach him."""
        inherited: Counter[str] = Counter()
        if warrior.promoted_from is None:
            return inherited
        promoted_at = self._places.get(warrior.promoted_in, len(self._places))
        for total in self.totals:
            if total.warrior == warrior.promoted_from and total.account == Account.EXPERIENCE:
                place = self._places[total.chapter]
                # A hand adjustment in the chapter of the promotion may have come after it.
                if place < promoted_at or (place == promoted_at and total.key != Source.BY_HAND):
                    inherited[total.key] += total.amount
        return inherited

    def _games_to_miss(self, warrior: int) -> int:
        """Nothing counts an absence down: it is measured against the battles that stand after it."""
        stands = tuple(self.chapters.values())
        left = (
            total.amount - sum(stands[self._places[total.chapter] + 1 :])
            for total in self._dated
            if total.warrior == warrior and total.account == Account.ABSENCE
        )
        return max((0, *left))
