"""Naming holdings and counters, handing them out, and staking them on battles."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q, Sum
from django.utils import timezone

from campaign.battles.models import Battle, BattleQuerySet, Prize, PrizeMove
from campaign.battles.planning import check_date
from campaign.battles.prizes import prize_history, sync_journals
from campaign.clubs.models import Campaign, Member
from campaign.rules.accounts import Account
from campaign.rules.names import clean_line, clean_optional_line, normalise_name
from campaign.rules.refusals import Refusal
from campaign.warbands.batches import Batch
from campaign.warbands.journal import acting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Line, Warband
from campaign.web.clock import club_today
from league.seasons.models import WaitingStake
from league.seasons.seasons import get_season, must_have_joined, organising_season

MOST_PRIZES = 100
LARGEST_MOVE = 1000


def get_balances(campaign_id: int) -> dict[str, dict[int, int]]:
    """What each warband has of each prize, by the prize's name and then by warband id. Zeros are left out."""
    found: dict[str, dict[int, int]] = {}
    lines = Line.objects.filter(warband__campaign=campaign_id, account__in=(Account.HOLDING, Account.COUNTER))
    for name, warband, amount in lines.values_list("key", "warband").annotate(total=Sum("amount")).exclude(total=0):
        found.setdefault(name, {})[warband] = amount
    return found


def get_holder(holding: Prize) -> Warband | None:
    held = get_balances(holding.campaign_id).get(holding.name, {})
    return holding.campaign.warbands.filter(pk__in=held).first()


def create_prize(campaign: Campaign, name: str, note: str = "", *, is_holding: bool, by: Member) -> Prize:
    with organising_season(campaign, by, even_if_closed=True):
        if campaign.prizes.count() >= MOST_PRIZES:
            raise Refusal(f"A campaign has {MOST_PRIZES} holdings and counters at most.")
        prize = Prize(campaign=campaign, is_holding=is_holding)
        _save_prize(prize, name, note)
    return prize


def update_prize(prize: Prize, name: str, note: str, *, by: Member) -> None:
    """Saves a prize's name and note. Lines are keyed by name, so a new name reverses them and posts them again."""
    with organising_season(prize.campaign, by, even_if_closed=True) as season, _moving(prize, by) as batch:
        old = Prize(campaign=prize.campaign, name=prize.name, is_holding=prize.is_holding)
        _save_prize(prize, name, note)
        if prize.name != old.name:
            sync_journals(batch, old, ())
            if worth := season.scoring.worth:
                renamed = {
                    prize.name if normalise_name(each) == normalise_name(old.name) else each: points
                    for each, points in worth.items()
                }
                season.scoring_settings = season.scoring.model_copy(update={"worth": renamed}).dump()
                season.save()


def _save_prize(prize: Prize, name: str, note: str) -> None:
    name = clean_line(name, "A name")
    others = prize.campaign.prizes.exclude(pk=prize.pk).values_list("name", flat=True)
    if twin := next((each for each in others if normalise_name(each) == normalise_name(name)), None):
        raise Refusal(f"This campaign has {twin} already.", field="name")
    districts = {normalise_name(each.name): each for each in prize.campaign.house.districts if not each.removed}
    if (district := districts.get(normalise_name(name))) and district.at:
        raise Refusal(f"{district.name} is a district on the map, and is won by fighting there.", field="name")
    if name != prize.name and normalise_name(prize.name) in districts:
        raise Refusal(f"{prize} has a benefit under that name in the house rules, so it keeps the name.", field="name")
    if name != prize.name and _is_moved_by_the_rules(prize):
        raise Refusal(
            f"A scenario or a dice table has moved {prize} under that name, so it keeps the name.", field="name"
        )
    name = district.name if district else name  # a benefit is found by its exact spelling
    prize.name, prize.note = name, clean_optional_line(note, "A description", "note")
    prize.save()


def _is_moved_by_the_rules(prize: Prize) -> bool:
    """Whether a counter has journal lines that are not from its own moves, and so would not follow a new name."""
    lines = Line.objects.standing().filter(warband__campaign=prize.campaign_id, account=Account.COUNTER, key=prize.name)
    return not prize.is_holding and lines.exclude(entry__kind=EntryKind.HOLDING).exists()


def remove_prize(prize: Prize, *, by: Member) -> None:
    """Deletes a prize. Every move of it is taken back, and the journals show that it was."""
    with organising_season(prize.campaign, by, even_if_closed=True):
        with _moving(prize, by):
            prize.moves.all().delete()
        prize.delete()


@contextmanager
def _moving(prize: Prize, by: Member) -> Iterator[Batch]:
    """A change to a prize's moves, after which the journals are brought into line."""
    with acting(by, limits=False) as batch:
        if (name := Prize.objects.filter(pk=prize.pk).values_list("name", flat=True).first()) is None:
            raise Refusal(f"{prize} has been removed.")
        prize.name = name
        yield batch
        sync_journals(batch, prize, prize_history(prize))


def give_holding(
    holding: Prize,
    warband: Warband | None,
    reason: str = "",
    *,
    by: Member,
    seen: int | None = None,
    date: datetime.date | None = None,
) -> None:
    """Gives a holding to that warband, or to nobody. `seen` is the id of the holder that a form showed, or 0."""
    with _handing_out(holding, warband, 1, reason, by, date):
        holder = get_holder(holding)
        if not holding.is_holding:
            raise Refusal(f"{holding} is a counter, not a holding.")
        if holder == warband or seen not in (None, holder.pk if holder else 0):
            meanwhile = "already" if holder == warband else "now. Save again to move it all the same"
            raise Refusal(f"{holder or 'Nobody'} holds {holding} {meanwhile}.", field="warband")


def add_to_counter(
    counter: Prize, warband: Warband, amount: int, reason: str = "", *, by: Member, date: datetime.date | None = None
) -> None:
    with _handing_out(counter, warband, amount, reason, by, date):
        if counter.is_holding:
            raise Refusal(f"{counter} is a holding, not a counter.")
        if not 0 < abs(amount) <= LARGEST_MOVE:
            raise Refusal(f"Give 1 to {LARGEST_MOVE:,}, with a minus sign to take some away.", field="amount")


@contextmanager
def _handing_out(
    prize: Prize, warband: Warband | None, gain: int, reason: str, by: Member, date: datetime.date | None
) -> Iterator[None]:
    """Saves an organiser's move of a prize, once the block has made its checks under the club's lock."""
    by.must_organise(prize.campaign.club_id)
    check_date(date)
    must_have_joined(get_season(prize.campaign), [warband] if warband else [])
    reason = clean_optional_line(reason, "The reason", "reason")
    with _moving(prize, by):
        yield
        prize.moves.create(warband=warband, gain=gain, reason=reason, by=by, date=date or club_today())


def stake(prize: Prize, battle: Battle, gain: int = 1, loss: int = 0, *, by: Member) -> None:
    """Stakes a prize on a battle, before it or after it.

    `gain` and `loss` are what a counter gives each winner and costs each loser.
    """
    by.must_organise(prize.campaign.club_id)
    put_at_stake(prize, battle, gain, loss, by)


def put_at_stake(prize: Prize, battle: Battle, gain: int, loss: int, by: Member) -> None:
    """As `stake`, for a caller that has decided who may."""
    if battle.campaign_id != prize.campaign_id:
        raise Refusal("That battle is not in this campaign.")
    gain, loss = (1, 0) if prize.is_holding else (gain, loss)
    if not (gain or loss) or not all(0 <= each <= LARGEST_MOVE for each in (gain, loss)):
        raise Refusal(f"Stake 1 to {LARGEST_MOVE:,} {prize}.", field="gain")
    with _moving(prize, by):
        if not Battle.objects.filter(pk=battle.pk).exclude(state=Battle.State.VOID).exists():
            raise Refusal("That battle is void, or has been called off.")
        if prize.moves.filter(battle=battle).exists():
            raise Refusal(f"{prize} is staked on this battle already.", field="prize")
        must_be_free(prize)
        holder = get_holder(prize) if prize.is_holding else None
        defender = holder if holder and battle.sides.filter(warband=holder).exists() else None
        prize.moves.create(battle=battle, gain=gain, loss=loss, by=by, defender=defender)
        _announce_again(Battle.objects.filter(pk=battle.pk))


def _announce_again(battles: BattleQuerySet) -> None:
    """Marks those that have a result as changed, so that Discord hears of their stakes."""
    battles.standing().update(changed_at=timezone.now())


def must_be_free(prize: Prize) -> None:
    """Refuses a holding that is at stake in a battle still to be played."""
    if prize.is_holding and (other := prize.moves.filter(battle__state=Battle.State.PLANNED).first()):
        sides = " v ".join(map(str, other.battle.sides.all() if other.battle else ()))
        raise Refusal(f"{prize} is at stake in {sides}, which is still to be played.", field="prize")


def take_back_move(move: PrizeMove, *, by: Member) -> None:
    """Lifts a stake, or undoes what was handed out. Later moves stand."""
    by.must_organise(move.prize.campaign.club_id)
    with _moving(move.prize, by):
        copies = Q(arrangement=move.arrangement) if move.arrangement else Q(pk=move.pk)
        _announce_again(Battle.objects.filter(stakes__in=move.prize.moves.filter(copies)))
        move.prize.moves.filter(copies).delete()
        if move.arrangement:
            WaitingStake.objects.filter(prize=move.prize, arrangement=move.arrangement).delete()


def pass_on_prizes(warband: Warband, heir: Warband | None, reason: str, *, by: Member) -> None:
    """Takes all of a warband's holdings and counters from it, and gives them to the heir if there is one."""
    balances = get_balances(warband.campaign_id)
    for prize in warband.campaign.prizes.all():
        if amount := balances.get(prize.name, {}).get(warband.pk):
            with _moving(prize, by):
                if not prize.is_holding:
                    prize.moves.create(warband=warband, gain=-amount, reason=reason, by=by)
                if heir or prize.is_holding:
                    prize.moves.create(warband=heir, gain=amount, reason=reason, by=by)
