"""From the sums of a journal to a roster."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from campaign.rules.accounts import Account, Change, Fate, Source
from campaign.rules.book.lists import WarbandList
from campaign.rules.book.units import Kind, Unit
from campaign.rules.warband import experience
from campaign.rules.warband.roster import Balances, Fighter, Roster

# What these accounts mean depends on when they were posted, so they are summed chapter by chapter.
DATED_ACCOUNTS = (Account.ABSENCE, Account.LEADER, Account.MODELS)
# In the chapter of a promotion, these may have come after it. The promotion itself settles those that came before.
_AFTER_THE_BATTLE = (Source.BY_HAND, Source.AFTERMATH)


class Enlisted(NamedTuple):
    """What is fixed about a warrior; everything else is in his lines."""

    id: int
    name: str
    kind: Kind
    unit: Unit
    note: str = ""
    promoted_from: int | None = None
    promoted_in: int | None = None  # the chapter
    epitaph: str = ""


class Total(NamedTuple):
    warrior: int | None
    account: str
    key: str
    # Kept for dated accounts, for the experience of a group that gave a Hero, and for a survival since he died.
    chapter: int | None
    amount: int


def leavings(totals: Iterable[Total], chapters: Iterable[int]) -> dict[int | None, Total]:
    """For each warrior with no models left, what took the last of them."""
    places: dict[int | None, int] = {chapter: place for place, chapter in enumerate(chapters)}
    models: dict[int | None, int] = {}
    left: dict[int | None, Total] = {}
    comings_and_goings = [total for total in totals if total.account == Account.MODELS]
    for total in sorted(comings_and_goings, key=lambda total: (places[total.chapter], total.amount < 0)):
        models[total.warrior] = models.get(total.warrior, 0) + total.amount
        if models[total.warrior] > 0:
            left.pop(total.warrior, None)
        else:
            left.setdefault(total.warrior, total)
    return left


@dataclass(frozen=True)
class Ledger:
    list: WarbandList
    warriors: tuple[Enlisted, ...]
    totals: tuple[Total, ...]  # the one most recently posted to comes last
    chapters: dict[int, bool]  # in order; true for a battle that stands
    last_fought: str = ""  # the date of its latest battle chapter, year first

    @property
    def founding(self) -> int:
        return next(iter(self.chapters))

    @property
    def latest_chapter(self) -> int:
        return next(reversed(self.chapters))

    def after(self, changes: Iterable[Change], chapter: int | None = None) -> "Ledger":
        """The ledger once those changes are posted: in that chapter, or else after a new battle."""
        chapter = chapter or 0
        posted = (Total(c.warrior, c.account, c.key, chapter, c.amount) for c in changes)
        chapters = self.chapters if chapter in self.chapters else self.chapters | {chapter: True}
        return replace(self, totals=(*self.totals, *posted), chapters=chapters)

    def summed(self) -> "Ledger":
        """The same ledger with its totals added up, as reading it afresh would give them."""
        watched = {*self._leavings, *(warrior.promoted_from for warrior in self.warriors if warrior.promoted_from)}
        sums: dict[tuple[int | None, str, str, int | None], int] = {}
        for warrior, account, key, chapter, amount in self.totals:
            is_dated = account in DATED_ACCOUNTS or (account == Account.EXPERIENCE and warrior in watched)
            what = (warrior, account, key, chapter if is_dated else None)
            sums[what] = sums.pop(what, 0) + amount
        totals = (Total(*what, amount) for what, amount in sums.items() if amount and what[1] != Account.STEP)
        return replace(self, totals=tuple(totals))

    @cached_property
    def roster(self) -> Roster:
        namesakes: Counter[str] = Counter()
        present = [warrior for warrior in self.warriors if Account.MODELS in self._balances.get(warrior.id, {})]
        shared = Counter(warrior.name for warrior in present)
        fighters = []
        for warrior in present:
            namesakes[warrior.name] += 1
            number = f" ({namesakes[warrior.name]})" if shared[warrior.name] > 1 else ""
            fighters.append(self._fighter(warrior, warrior.name + number))
        appointments = [
            total for w in present for total in self._dated.get((w.id, Account.LEADER), ()) if total.amount > 0
        ]
        return Roster(
            self.list,
            tuple(fighters),
            self._balances.get(None, {}),
            tuple(total.warrior for total in self._latest_first(appointments) if total.warrior),
            battles=sum(self.chapters.values()),
        )

    def absences(self, warrior: int) -> dict[Total, int]:
        """Each with the games left of it. Nothing counts one down: it is measured against the battles since."""
        standing = self._dated.get((warrior, Account.ABSENCE), ())
        return {total: total.amount - self._battles_since[total.chapter] for total in standing}

    def inherits(self, hero: Enlisted, chapter: int | None, source: str) -> bool:
        """Whether experience that his old group earned in that chapter is his too."""
        place, promoted_at = self._places[chapter], self._places.get(hero.promoted_in, len(self._places))
        return place < promoted_at or (place == promoted_at and source not in _AFTER_THE_BATTLE)

    @cached_property
    def _balances(self) -> dict[int | None, Balances]:
        sums: dict[tuple[int | None, str, str], int] = {}
        for warrior, account, key, _, amount in self.totals:
            sums[warrior, account, key] = sums.get((warrior, account, key), 0) + amount
        balances: defaultdict[int | None, dict[str, dict[str, int]]] = defaultdict(dict)
        for (warrior, account, key), amount in sums.items():
            if amount:
                balances[warrior].setdefault(account, {})[key] = amount
        return dict(balances)

    @cached_property
    def _places(self) -> dict[int | None, int]:
        return {chapter: place for place, chapter in enumerate(self.chapters)}

    @cached_property
    def _dated(self) -> dict[tuple[int | None, str], tuple[Total, ...]]:
        """By warrior and account, the totals that stand and know their chapter, oldest first."""
        sums: dict[tuple[int | None, str, str, int | None], int] = {}
        for total in self.totals:
            if total.chapter is not None:
                sums[total[:4]] = sums.get(total[:4], 0) + total.amount
        dated: defaultdict[tuple[int | None, str], tuple[Total, ...]] = defaultdict(tuple)
        for what in sorted(sums, key=lambda what: self._places[what[3]]):
            if sums[what]:
                dated[what[:2]] += (Total(*what, sums[what]),)
        return dict(dated)

    @cached_property
    def _leavings(self) -> dict[int | None, Total]:
        return leavings((total for dated in self._dated.values() for total in dated), self.chapters)

    @cached_property
    def _battles_since(self) -> dict[int | None, int]:
        """By chapter, the battles that stand after it."""
        battles = sum(self.chapters.values())
        return {
            chapter: battles - up_to
            for chapter, up_to in zip(self.chapters, accumulate(self.chapters.values()), strict=True)
        }

    def _fighter(self, warrior: Enlisted, label: str) -> Fighter:
        balances = self._balances.get(warrior.id, {})
        own = balances.get(Account.EXPERIENCE, {})
        inherited = self._inherited(warrior)
        start = (inherited if warrior.promoted_from else own).get(Source.START, 0)
        as_henchman = sum(inherited.values()) + own.get(Source.START, 0)
        xp = sum(own.values()) + sum(inherited.values())
        half_rate = warrior.unit.half_xp
        crossed = experience.crossed(
            experience.track(hero=False, half_rate=half_rate), start, min(as_henchman, xp)
        ) + experience.crossed(experience.track(hero=warrior.kind is Kind.HERO, half_rate=half_rate), as_henchman, xp)
        models = max(sum(balances[Account.MODELS].values()), 0)
        fate, battles_since_leaving, fought_on = ("", 0, 0) if models else self._leaving(warrior.id)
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
            games_to_miss=max((0, *self.absences(warrior.id).values())) if Account.ABSENCE in balances else 0,
            fate=fate,
            promoted_from=warrior.promoted_from,
            epitaph=warrior.epitaph,
            henchman_in=self._chapters_before(warrior.promoted_in),
            fought_on=fought_on,
            battles_since_leaving=battles_since_leaving,
        )

    def _chapters_before(self, chapter: int | None) -> frozenset[int]:
        return frozenset(each for each in islice(self.chapters, self._places.get(chapter, 0)) if self.chapters[each])

    def _inherited(self, hero: Enlisted) -> dict[str, int]:
        """What a promoted Henchman's group had earned by then. It is never copied, so corrections reach him."""
        inherited: dict[str, int] = {}
        for total in self._dated.get((hero.promoted_from, Account.EXPERIENCE), ()) if hero.promoted_from else ():
            if self.inherits(hero, total.chapter, total.key):
                inherited[total.key] = inherited.get(total.key, 0) + total.amount
        return inherited

    def _leaving(self, warrior: int) -> tuple[str, int, int]:
        """For one with no models left: his fate, the battles since, and how many of those he is down as fighting."""
        last = self._leavings[warrior]
        signs_of_life = (
            *(total for total in self._dated.get((warrior, Account.MODELS), ()) if total.key == Fate.DEAD),
            *(total for total in self._dated.get((warrior, Account.EXPERIENCE), ()) if total.key == Source.SURVIVAL),
        )
        since = {total.chapter for total in signs_of_life if self._places[total.chapter] > self._places[last.chapter]}
        return last.key if last.amount < 0 else Fate.LOST, self._battles_since[last.chapter], len(since)

    def _latest_first(self, totals: Sequence[Total]) -> Sequence[Total]:
        """By chapter, and within one by order of posting."""
        if len(totals) < 2:
            return totals
        posted = {total[:4]: order for order, total in enumerate(self.totals)}
        return sorted(totals, key=lambda total: (self._places[total.chapter], posted[total[:4]]), reverse=True)
