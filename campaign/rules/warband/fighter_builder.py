"""Builds a `Fighter` from a warrior's journal lines."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign.rules.accounts import Account, Fate, Source
from campaign.rules.book.units import Kind, Unit
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.warband import experience
from campaign.rules.warband.fighter import Departure, Fighter
from campaign.rules.warband.subledger import EMPTY_SUBLEDGER, ChapterTotal, Subledger
from campaign.rules.warband.timeline import Timeline

Subledgers = Mapping[int | None, Subledger]  # by warrior

# In the chapter of a promotion, these may have come after it. The promotion itself settles those that came before.
_AFTER_THE_BATTLE = (Source.BY_HAND, Source.AFTERMATH)


class WarriorDetails(NamedTuple):
    """A warrior's name, type and other stored details. Everything else about him is in his journal lines."""

    id: int
    name: str
    kind: Kind
    unit: Unit
    note: str = ""
    promoted_from: int | None = None
    promoted_in: int | None = None  # the chapter
    epitaph: str = ""


class FighterBuilder:
    """Builds one warband's Fighters, and reuses each warrior's last if nothing that he is summed from has changed.

    Most acts concern one warrior, and a correction sums the roster after each of hundreds.
    """

    def __init__(self) -> None:
        self._last: dict[int, tuple[object, Fighter]] = {}

    def build(
        self, warrior: WarriorDetails, label: str, subledgers: Subledgers, timeline: Timeline, warband_list: WarbandList
    ) -> Fighter:
        his_group = warrior.promoted_from and subledgers.get(warrior.promoted_from)
        inputs = (subledgers[warrior.id], his_group, timeline, warrior, label)
        last_inputs, fighter = self._last.get(warrior.id, (None, None))
        if not (fighter and fighter.list is warband_list and last_inputs == inputs):
            fighter = _build_fighter(warrior, label, subledgers, timeline, warband_list)
            self._last[warrior.id] = inputs, fighter
        return fighter


def _build_fighter(
    warrior: WarriorDetails,
    label: str,
    subledgers: Subledgers,
    timeline: Timeline,
    warband_list: WarbandList,
) -> Fighter:
    """Sums a warrior's journal lines into the Fighter that the roster shows."""
    subledger = subledgers[warrior.id]
    inherited = _inherited(warrior, subledgers, timeline) if warrior.promoted_from else {}
    models = sum(subledger.balances[Account.MODELS].values())
    was_injured = Account.ABSENCE in subledger.balances
    own = subledger.balances.get(Account.EXPERIENCE, {})
    start = (inherited if warrior.promoted_from else own).get(Source.START, 0)
    as_henchman = sum(inherited.values()) + own.get(Source.START, 0)
    xp = sum(own.values()) + sum(inherited.values())
    henchman_track = experience.track(hero=False, half_rate=warrior.unit.half_xp)
    own_track = experience.track(hero=warrior.kind is Kind.HERO, half_rate=warrior.unit.half_xp)
    crossed = experience.crossed(henchman_track, start, min(as_henchman, xp))
    crossed += experience.crossed(own_track, as_henchman, xp)
    return Fighter(
        id=warrior.id,
        name=warrior.name,
        label=label,
        kind=warrior.kind,
        unit=warrior.unit,
        note=warrior.note,
        balances=subledger.balances,
        models=max(models, 0),
        xp=xp,
        thresholds_crossed=crossed if warrior.unit.gains_xp and warrior.kind is not Kind.PERSONA else (),
        games_to_miss=max([0, *absences(subledger, timeline).values()]) if was_injured else 0,
        leaving=Departure() if models > 0 else _departure(subledger, timeline),
        promoted_from=warrior.promoted_from,
        list=warband_list,
        epitaph=warrior.epitaph,
        henchman_in=timeline.battles_before(warrior.promoted_in),
        fought_laid_up=_fought_laid_up(subledger, timeline) if was_injured else 0,
    )


def absences(subledger: Subledger, timeline: Timeline) -> dict[ChapterTotal, int]:
    """Each of a warrior's absences, with the games left of it.

    Nothing counts one down: it is measured against the battles since.
    """
    fought = len(timeline.battles)
    return {each: each.amount - (fought - timeline.battles_by(each.chapter)) for each in subledger.absence_totals}


def _fought_laid_up(subledger: Subledger, timeline: Timeline) -> int:
    """Counts the battles that he fought though his injuries were to keep him from them."""
    to_miss: set[int] = set()
    for absence in subledger.absence_totals:
        first = timeline.battles_by(absence.chapter)
        to_miss.update(timeline.battles[first : first + max(absence.amount, 0)])
    return sum(_earned_in_battle(subledger, chapter) for chapter in to_miss)


def _earned_in_battle(subledger: Subledger, chapter: int) -> bool:
    awards = (line for line in subledger.pages.get(chapter, ()) if line[0] == Account.EXPERIENCE)
    return sum(amount for _, source, amount in awards if source not in (Source.START, *_AFTER_THE_BATTLE)) > 0


def inherits(hero: WarriorDetails, own: Subledger, chapter: int, source: str, timeline: Timeline) -> bool:
    """Whether a promoted Hero inherits the experience that his old group earned in that chapter.

    He has each battle once, as a Hero or as one of his group, wherever a corrected date puts it.
    """
    if hero.promoted_in not in timeline.places:
        return not _earned_in_battle(own, chapter)
    time, promotion = timeline[chapter], timeline[hero.promoted_in]
    was_logged_first = (time.logged_at, time.chapter) <= (promotion.logged_at, promotion.chapter)
    came_first = time < promotion or (was_logged_first and source not in _AFTER_THE_BATTLE)
    return came_first and not _earned_in_battle(own, chapter)


def _inherited(hero: WarriorDetails, subledgers: Subledgers, timeline: Timeline) -> dict[str, int]:
    """What a promoted Henchman's group had earned by then. It is never copied, so corrections reach him."""
    inherited: dict[str, int] = {}
    for chapter, source, amount in subledgers.get(hero.promoted_from, EMPTY_SUBLEDGER).experience_totals:
        if inherits(hero, subledgers[hero.id], chapter, source, timeline):
            inherited[source] = inherited.get(source, 0) + amount
    return inherited


def _departure(subledger: Subledger, timeline: Timeline) -> Departure:
    """For one with no models left: what took the last of them, and whether he is down as fighting since."""
    places, changes = timeline.places, subledger.model_totals
    models, last = 0, None
    for change in sorted(changes, key=lambda change: (places[change.chapter], change.amount < 0)):
        models += change.amount
        last = None if models > 0 else last or change
    assert last is not None
    since = {chapter for chapter in subledger.pages if places[chapter] > places[last.chapter]}
    fought_on = since and since & {
        *(change.chapter for change in changes if change.key == Fate.DEAD),
        *(award.chapter for award in subledger.experience_totals if award.key == Source.SURVIVAL),
    }
    fate = last.key if last.amount < 0 else Fate.LOST
    return Departure(fate, last.chapter, timeline.battles_by(last.chapter), len(fought_on))
