"""Stakes belong to a table, so they outlast its battle: a void, a forfeit, or being cleared and seated again."""

from collections.abc import Collection, Mapping

from django.db.models import F, Q

from campaign.battles.models import PrizeMove
from campaign.battles.stakes import copy_terms, get_terms
from campaign.warbands.models import Warband
from league.seasons.fixtures import Fixture
from league.seasons.models import Pairing, Seat, WaitingStake

_STAKES = PrizeMove.objects.select_related("prize").annotate(table=F("battle__pairing")).order_by("prize__name")


def set_stakes_aside(pairing_ids: Collection[int]) -> None:
    """Keeps the stakes of tables that are about to lose their planned or void battles."""
    if not pairing_ids:
        return
    stakes = PrizeMove.objects.filter(battle__pairing__in=pairing_ids)
    for stake in stakes.annotate(table=F("battle__pairing"), round=F("battle__pairing__round")):
        fighting = stake.battle.sides.values_list("warband", flat=True) if stake.battle else ()
        seated = Seat.objects.filter(pairing=stake.table).values_list("warband", flat=True)
        # Of a larger table, the two that the stake most concerns.
        pair = sorted(seated, key=lambda pk: (pk != stake.defender_id, pk not in fighting))[:2]
        if len(pair) == 2:
            WaitingStake.objects.create(round_id=stake.round, one_id=pair[0], other_id=pair[1], **copy_terms(stake))


def restore_stakes(tables: Mapping[Pairing, Collection[Warband]]) -> None:
    """Stakes on those tables' new battles whatever was waiting for the warbands that fight there."""
    for waiting in WaitingStake.objects.filter(round__in={pairing.round_id for pairing in tables}).order_by("pk"):
        for pairing, warbands in tables.items():
            ids = {warband.pk for warband in warbands}
            if pairing.round_id == waiting.round_id and {waiting.one_id, waiting.other_id} <= ids:
                PrizeMove.objects.get_or_create(
                    battle=pairing.battle, prize_id=waiting.prize_id, defaults=get_terms(waiting)
                )
                waiting.delete()
                break


def get_fixture_stakes(games: Collection[Fixture]) -> dict[Fixture, list[PrizeMove]]:
    """What is staked on each of those tables and games. A table keeps the stakes of its void battle."""
    tables = {game.pairing_id: game for game in games if game.pairing_id}
    battles = {game.battle_id: game for game in games if not game.pairing_id}
    stakes: dict[Fixture, list[PrizeMove]] = {game: [] for game in games}
    for stake in _STAKES.filter(Q(table__in=tables) | Q(battle__in=battles)):
        stakes[tables.get(stake.table) or battles[stake.battle_id]].append(stake)
    return stakes
