"""What lies ahead of one player, for the front page.

Ranking a season and reading rosters take longer as a campaign grows, so the answers are kept until its
`edition` changes. They name no player, since a player's new name makes no new edition.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from django.utils import timezone

from campaign.clubs.models import Campaign, Member
from league.rules.table import Standing
from league.seasons.models import Round, Season
from league.seasons.night import Agenda, agenda_of
from league.seasons.polling import edition
from league.seasons.results import warbands_of
from league.seasons.rounds import answers_for
from league.seasons.seasons import season_of
from league.seasons.standings import Standings, standings_of

LEADERS = 5


class Outlook(NamedTuple):
    standings: Standings
    leaders: Sequence[Standing]  # the top of the table, and the player's own warbands wherever they are
    ahead: Sequence[Round]
    next_round: Round | None
    answers: Mapping[int, str]  # for that round's day, by warband id
    own: Sequence[tuple[int, str]]  # the ids and names of the player's warbands that are still playing
    has_joined: bool
    agenda: Agenda


def outlook_of(campaign: Campaign, member: Member) -> Outlook:
    return _outlook(campaign, member, edition(campaign))


def rounds_ahead(season: Season) -> list[Round]:
    """Today's, and then the first on a later day."""
    today = timezone.localdate()
    ahead = list(season.rounds.filter(date__gte=today)[:10]) if season.pk and not season.closed_on else []
    return [each for each in ahead if each.date == today] + [each for each in ahead if each.date > today][:1]


def next_to_arrange(ahead: Iterable[Round]) -> Round | None:
    """Once today's tables are out, it is too late to ask who is coming."""
    return next((each for each in ahead if each.date > timezone.localdate() or not each.published_at), None)


@lru_cache(maxsize=64)
def _league(campaign: Campaign, edition: str) -> tuple[Standings, list[Round], dict[int, str]]:
    season = season_of(campaign)
    round = next_to_arrange(ahead := rounds_ahead(season))
    return standings_of(season), ahead, answers_for(campaign.pk, round.date) if round else {}


@lru_cache(maxsize=256)
def _outlook(campaign: Campaign, member: Member, edition: str) -> Outlook:
    standings, ahead, answers = _league(campaign, edition)
    leaders = [row for place, row in enumerate(standings.rows) if place < LEADERS or row.owner_id == member.pk]
    joined = [each for each in warbands_of(standings.season).values() if each.owner_id == member.pk]
    joined = [each for each in joined if not each.is_retired]
    own = [(each.id, each.name) for each in joined if not each.is_withdrawn]
    agenda = agenda_of(campaign, member, standings.season)
    return Outlook(standings, leaders, ahead, next_to_arrange(ahead), answers, own, bool(joined), agenda)
