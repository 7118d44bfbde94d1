"""Keeping a table and its planned battle in step. The use cases that call these hold the club's lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from django.db.models import QuerySet
from django.dispatch import receiver

from campaign.battles.models import STANDING, Battle, Side
from campaign.battles.planning import check_sides, plan_battles
from campaign.battles.signals import battle_reopened, battle_replaced
from campaign.rules.refusals import Refusal
from campaign.warbands.models import Warband
from league.seasons.models import Pairing, Round, Seat
from league.seasons.table_stakes import restore_stakes, set_stakes_aside


def create_tables(round: Round, tables: Sequence[Sequence[int]]) -> list[Pairing]:
    """Creates unpublished tables on the lowest numbers that are free. A warband by itself has a bye."""
    taken = set(round.pairings.values_list("table", flat=True))
    free = (number for number in count(1) if number not in taken)
    pairings = [Pairing(round=round, table=next(free) if len(table) > 1 else None) for table in tables]
    Pairing.objects.bulk_create(pairings)
    Seat.objects.bulk_create(
        [Seat(pairing=at, warband_id=pk) for at, table in zip(pairings, tables, strict=True) for pk in table]
    )
    return pairings


def seats_at(*pairings: Pairing) -> list[Seat]:
    """The seats at those tables, with their warbands."""
    return list(Seat.objects.filter(pairing__in=pairings).select_related("warband__campaign"))


def seated_at(pairing: Pairing, *, has_forfeited: bool | None = None) -> list[Warband]:
    return [seat.warband for seat in seats_at(pairing) if has_forfeited in (None, seat.has_forfeited)]


@contextmanager
def reseating(pairing: Pairing) -> Iterator[None]:
    """Wraps a change to a table that has no result, and then plans its battle to match."""
    must_be_unplayed(pairing)
    yield
    plan_tables(pairing)


def must_be_unplayed(pairing: Pairing) -> None:
    if pairing.battle and pairing.battle.state in STANDING:
        raise Refusal(f"{pairing} of {pairing.round} has a result. Correct or void the battle instead.")


def plan_tables(*pairings: Pairing) -> None:
    """Gives each published table of two or more a planned battle, and takes it from any other table."""
    fighting: dict[int, list[Warband]] = {pairing.pk: [] for pairing in pairings}
    for seat in seats_at(*pairings):
        if not seat.has_forfeited:
            fighting[seat.pairing_id].append(seat.warband)
    new = {}
    for pairing in pairings:
        round, campaign, warbands = pairing.round, pairing.round.season.campaign, fighting[pairing.pk]
        battle = pairing.battle if pairing.battle and pairing.battle.state == Battle.State.PLANNED else None
        if len(warbands) > 1:
            check_sides(campaign, warbands)
        is_fought = len(warbands) > 1 and pairing.is_published
        if pairing.battle and not (battle and is_fought):
            set_stakes_aside([pairing.pk])
            pairing.district = pairing.battle.district
        if not is_fought:
            pairing.battle = None
            if battle:
                battle.delete()
        elif battle:
            # The battle is kept, since players may have its form open.
            battle.sides.exclude(warband__in=warbands).delete()
            Side.objects.bulk_create((Side(battle=battle, warband=each) for each in warbands), ignore_conflicts=True)
        else:
            terms = {"date": round.date, "is_play_off": round.is_play_off, **_scenario_of(pairing)}
            new[pairing] = Battle(campaign=campaign, district=pairing.district, **terms)
    if new:
        plan_battles([(battle, fighting[pairing.pk]) for pairing, battle in new.items()])
    for pairing, battle in new.items():
        if pairing.battle:
            battle_replaced.send(Battle, old=pairing.battle, new=battle)
        pairing.battle = battle
    Pairing.objects.bulk_update(pairings, ["battle", "district"])
    restore_stakes({pairing: fighting[pairing.pk] for pairing in new})


@receiver(battle_reopened)
def reopen_table(void: Battle, **_: object) -> Battle | None:
    """Plans a fresh battle for the table whose battle was voided, if it had a table."""
    if not (pairing := Pairing.objects.filter(battle=void).first()):
        return None
    plan_tables(pairing)
    return pairing.battle


@receiver(battle_replaced)
def move_table(old: Battle, new: Battle, **_: object) -> None:
    Pairing.objects.filter(battle=old).update(battle=new)


def sync_battle_scenario(pairing: Pairing) -> None:
    """Gives a battle still to be played its table's scenario, or else its round's."""
    Battle.objects.filter(pk=pairing.battle_id or 0, state=Battle.State.PLANNED).update(**_scenario_of(pairing))


def sync_round_battles(round: Round, old_scenario: str) -> None:
    """Gives a round's unplayed battles its date, and its scenario unless their table or players chose another."""
    planned = Battle.objects.filter(pairing__round=round, state=Battle.State.PLANNED)
    planned.update(date=round.date)
    unchosen = planned.filter(scenario_slug=old_scenario, pairing__scenario_slug="")
    unchosen.update(scenario_slug=round.scenario_slug, scenario_name=round.scenario_name)


def _scenario_of(pairing: Pairing) -> dict[str, str]:
    holder = pairing if pairing.scenario_slug else pairing.round
    return {"scenario_slug": holder.scenario_slug, "scenario_name": holder.scenario_name}


def clear_tables(pairings: QuerySet[Pairing]) -> None:
    """Deletes those tables and their planned battles, in the same few queries however many there are."""
    found = list(pairings.values_list("pk", "battle", "battle__state"))
    if played := [pk for pk, _, state in found if state in STANDING]:
        must_be_unplayed(Pairing.objects.get(pk=played[0]))
    set_stakes_aside([pk for pk, battle, _ in found if battle])
    Pairing.objects.filter(pk__in=[pk for pk, _, _ in found]).delete()
    Battle.objects.filter(pk__in=[battle for _, battle, state in found if state == Battle.State.PLANNED]).delete()


def unseat(pairing: Pairing, warband: Warband) -> None:
    """Takes a warband from a table. Whoever that leaves without an opponent goes back to waiting."""
    if pairing.seats.count() <= 2:
        clear_tables(Pairing.objects.filter(pk=pairing.pk))
    else:
        with reseating(pairing):
            pairing.seats.filter(warband=warband).delete()
