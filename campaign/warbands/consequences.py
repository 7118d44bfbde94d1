"""What an act would do, found by doing it and taking it back. So a preview cannot differ from the save."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from django.db import transaction

from campaign.clubs.locks import lock_club
from campaign.rules.warband.differences import Difference, differences
from campaign.rules.warband.limits import worsened
from campaign.warbands.models import Chapter, Warband
from campaign.warbands.rosters import rosters_after, rosters_of
from campaign.web.sql import instances


@dataclass(frozen=True)
class Consequences:
    warband: Warband
    then: list[Difference]  # in the roster as it stood after the chapter concerned
    today: list[Difference]
    flags: list[str]  # what would no longer add up


def rehearse(
    act: Callable[[], object], warbands: Sequence[Warband], chapters: Sequence[Chapter] = ()
) -> list[Consequences]:
    """For each warband that the act would change. A refusal is raised as it would be by the act itself.

    A view that does this in answer to a GET has to say `@rehearses`.
    """
    with transaction.atomic():
        lock_club(warbands[0].campaign.club_id)
        today, then = rosters_of(warbands), rosters_after(chapters)
        act()
        moved = instances(Chapter, "id", (chapter.pk for chapter in chapters), "warband")
        new_today, new_then = rosters_of(warbands), rosters_after(moved)
        transaction.set_rollback(True)

    def consequences() -> Iterator[Consequences]:
        for warband in dict.fromkeys(warbands):
            pk = warband.pk
            yield Consequences(
                warband,
                differences(then[pk], new_then[pk]) if pk in new_then else [],
                differences(today[pk], new_today[pk]),
                [breach.message for breach in worsened(today[pk], new_today[pk])],
            )

    return [each for each in consequences() if each.then or each.today or each.flags]
