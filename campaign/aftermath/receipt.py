"""Everything that one battle and its sequence changed."""

from dataclasses import dataclass
from itertools import groupby

from campaign.aftermath.sequence import entries_in, roster_before
from campaign.rules.warband.differences import Difference, differences
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Chapter
from campaign.warbands.rosters import roster_after

_UNTOLD = (EntryKind.BATTLE, EntryKind.FINISH)


@dataclass(frozen=True)
class Receipt:
    title: str
    events: list[str]
    warband: list[str]  # rating, treasury and stash
    warriors: list[tuple[str, str]]  # a name, and what changed for him

    @property
    def text(self) -> str:
        warriors = (f"{name}: {changes}" for name, changes in self.warriors)
        return "\n".join([self.title, ", ".join(self.warband), "", *self.events, "", *warriors])


def receipt_of(chapter: Chapter) -> Receipt:
    warband = chapter.warband
    before, after = roster_before(chapter), roster_after(chapter)
    changed = differences(before, after)
    warriors = []
    for warrior, his in groupby((each for each in changed if each.warrior), key=lambda each: each.warrior):
        fighter, changes = after.get(warrior) or before[warrior or 0], list(his)
        if not fighter.models:
            said = [fighter.fate]
        elif before.get(warrior) is None:
            said = [f"{'promoted' if fighter.promoted_from else 'joined'}, {fighter.description}, {fighter.xp} XP"]
        else:
            said = [_in_words(change) for change in changes]
        warriors.append((fighter.label, ", ".join(said)))
    events = [
        line for entry in entries_in(chapter.pk) if entry.kind not in _UNTOLD for line in entry.words.splitlines()
    ]
    totals = sorted((each for each in changed if not each.warrior), key=lambda each: not _is_figure(each))
    return Receipt(f"{warband} after {chapter.title}", events, [_in_words(each) for each in totals], warriors)


def _is_figure(change: Difference) -> bool:
    return change.what in ("Rating", "Gold", "Wyrdstone", "Models", "Experience", "Advances owed", "Games to miss")


def _in_words(change: Difference) -> str:
    if not _is_figure(change) and len(change.what) > 2 and {change.before, change.after} == {0, 1}:
        return f"{'gained' if change.after else 'lost'} {change.what}"
    return f"{'XP' if change.what == 'Experience' else change.what} {change.before} → {change.after}"
