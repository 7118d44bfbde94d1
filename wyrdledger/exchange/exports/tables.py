"""Experience history, battles and standings as rows. The first row of each is its heading."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from campaign.battles.listing import battle_ids, summarise_battles
from campaign.clubs.models import Campaign, Member
from campaign.history.warband_history import SOURCE_LABELS
from campaign.rules.accounts import Account
from campaign.rules.refusals import Forbidden
from campaign.rules.warband.ledger import Ledger
from campaign.warbands.models import Line, Warband
from campaign.warbands.rosters import ledgers_of
from league.rules.ranking import Standing
from league.rules.scoring import TieBreak
from league.seasons.league import League
from league.seasons.standings import get_standings

SpreadsheetRow = tuple[str | int | datetime.date | None, ...]


class _Award(NamedTuple):
    """A journal line of experience, with the date and title of its chapter."""

    warband: int
    warrior: int
    chapter: int
    date: datetime.date
    title: str
    key: str
    reason: str
    amount: int


def experience_rows(warbands: Iterable[Warband]) -> Iterator[SpreadsheetRow]:
    """The experience table, with a row for each award. Each warrior's add up to the total on his roster."""
    yield "Warband", "Warrior", "Type", "Date", "Chapter", "Source", "Reason", "XP", "Total"
    by_id = {warband.pk: warband for warband in warbands}
    ledgers = ledgers_of(by_id.values())
    lines = Line.objects.standing().filter(warband__in=by_id, account=Account.EXPERIENCE)
    fields = ("warband", "warrior", "chapter", "chapter__date", "chapter__title", "key", "reason", "amount")
    # Streamed, so that only one warband's lines are in memory at a time.
    rows = lines.order_by("warband", "entry__act", "id").values_named(*fields, streamed=True)
    for pk, awards in groupby(map(_Award._make, rows), attrgetter("warband")):
        yield from _experience_of(by_id[pk], ledgers.pop(pk), awards)


def _experience_of(warband: Warband, ledger: Ledger, lines: Iterable[_Award]) -> Iterator[SpreadsheetRow]:
    enlisted, awards = {warrior.id: warrior for warrior in ledger.warriors}, defaultdict(list)
    for line in lines:
        awards[line.warrior].append(line)
    for fighter in ledger.roster.everyone:
        of_his_group = awards.get(fighter.promoted_from, []) if fighter.promoted_from else []
        inherited = [line for line in of_his_group if ledger.inherits(enlisted[fighter.id], line.chapter, line.key)]
        who, total = (warband.name, fighter.label, fighter.unit.name), 0
        for line in sorted([*inherited, *awards[fighter.id]], key=lambda line: ledger.timeline.places[line.chapter]):
            total += line.amount
            yield *who, line.date, line.title, SOURCE_LABELS.get(line.key, line.key), line.reason, line.amount, total


def battle_rows(campaign: Campaign) -> Iterator[SpreadsheetRow]:
    """The battles table, with a row for each side, oldest first. The rows of one battle share its number."""
    yield (
        "Battle",
        "Date",
        "Scenario",
        "State",
        "Friendly",
        "Warband",
        "Player",
        "Result",
        "Rating",
        "Opponents",
        "Play-off",
    )
    players = dict(Member.objects.filter(club=campaign.club_id).values_list("pk", "name"))
    played = (battle for battle in reversed(summarise_battles(battle_ids(campaign.pk))) if battle.state != "planned")
    for number, battle in enumerate(played, start=1):
        facts = number, battle.date, battle.scenario_name, battle.state, _yes(battle.is_friendly)
        for side in battle.sides:
            rivals = ", ".join(other.name for other in battle.sides if other is not side)
            yield (
                *facts,
                side.name,
                players.get(side.owner_id or 0, ""),
                side.result,
                side.rating,
                rivals,
                _yes(battle.is_play_off),
            )


def visible_standings(league: League, member: Member) -> Sequence[Standing]:
    """The league table's rows, or a refusal if it is hidden from that member."""
    if not league.season.shows_table_to(member):
        raise Forbidden("This campaign does not show league points.")
    return get_standings(league).rows


def standing_rows(table: Iterable[Standing]) -> Iterator[SpreadsheetRow]:
    """The league table. A tie-break that the season does not use has an empty column, and rating has its own."""
    tie_breaks = [each for each in TieBreak if each is not TieBreak.RATING]
    yield (
        *("Rank", "Warband", "Player", "Played", "Won", "Drawn", "Lost", "Points", "Rating", "Withdrawn", "Retired"),
        *("Byes", "Won by forfeit", "Forfeited", *(each.label for each in tie_breaks)),
    )
    for row in table:
        record = row.played, row.won, row.drawn, row.lost, row.points, row.rating
        figures = row.byes, row.forfeit_wins, row.forfeits, *map(row.tie_breaks.get, tie_breaks)
        yield row.rank, row.warband, row.player, *record, _yes(row.is_withdrawn), _yes(row.is_retired), *figures


def _yes(is_so: bool) -> str:
    return "yes" if is_so else "no"
