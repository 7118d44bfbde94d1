"""One warband challenges another. An accepted challenge is a game to be played, with its stake."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q
from django.db.models.functions import Coalesce

from campaign.battles.district_choice import DistrictChoice, arrange_district, describe_clash, find_district
from campaign.battles.models import Battle, Prize
from campaign.battles.planning import check_date, check_sides
from campaign.clubs.models import Member
from campaign.rules.names import clean_optional_line
from campaign.rules.quotas import check_quota
from campaign.rules.refusals import Forbidden, Refusal, RuleBroken
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from league.news.holdings import LARGEST_MOVE, get_balances, must_be_free, put_at_stake
from league.news.models import Challenge, is_awaiting_answer
from league.seasons.models import Pairing
from league.seasons.scenario_picker import resolve_scenario
from league.seasons.seasons import changing_season, must_be_playing
from league.seasons.seating import arrange_game
from scenarios.library.lookup import get_scenarios

# Of one player's warbands in a campaign.
MOST_OPEN = 50
MOST_CHALLENGES = 1000


def issue_challenge(
    challenger: Warband,
    challenged: Warband,
    date: datetime.date,
    *,
    by: Member,
    scenario: str = "",
    taunt: str = "",
    prize: Prize | None = None,
    wager: int = 1,
    district: str = "",
    anyway: bool = False,
) -> Challenge:
    """Saves a challenge for the other player to answer."""
    challenger.must_be_run_by(by, "speak for")
    campaign, both = challenger.campaign, [challenger, challenged]
    check_sides(campaign, both)
    with changing_season(campaign) as season:
        must_be_playing(season, both)
        check_date(date)
        if date < club_today():
            raise Refusal("That day has passed. If you played, log the battle instead.", field="date")
        if challenger.owner_id == challenged.owner_id:
            raise Refusal("One player runs both of those warbands.", field="challenged")
        between = Q(challenger__in=both, challenged__in=both)
        if Challenge.objects.filter(between, is_awaiting_answer()).exists():
            raise Refusal("A challenge between these two is waiting for an answer already.", field="challenged")
        _check_quotas(challenger)
        wager = wager if prize and not prize.is_holding else 1
        made = Challenge(challenger=challenger, challenged=challenged, date=date, prize=prize, wager=wager)
        made.scenario_slug, made.scenario_name = resolve_scenario(campaign, scenario)
        made.taunt = clean_optional_line(taunt, "A message", "taunt")
        made.district = find_district(campaign, district)
        _must_be_theirs_to_stake(made)
        if not anyway and (rules := _list_objections(made)):
            raise RuleBroken(rules)
        made.save()
    return made


def _get_district_choice(challenge: Challenge) -> DistrictChoice:
    both = [challenge.challenger, challenge.challenged]
    return DistrictChoice(both[0].campaign, both, challenge.date, challenge.district)


def _find_map_scenario(challenge: Challenge) -> str:
    """The slug of the scenario that the map calls for there, if the club's library has it."""
    slug = _get_district_choice(challenge).scenario_slug
    return slug if slug in get_scenarios(challenge.challenger.campaign.club_id) else ""


def _list_objections(challenge: Challenge) -> list[str]:
    """The game rules against its district, which another challenge may have asked for first."""
    if not challenge.district:
        return []
    waiting = Challenge.objects.filter(is_awaiting_answer(), district=challenge.district)
    others = waiting.filter(challenger__campaign=challenge.challenger.campaign_id)[:1]
    clashes = (describe_clash(each.district, f"{each.challenger} v {each.challenged}", each.date) for each in others)
    return [*_get_district_choice(challenge).list_objections(), *clashes]


def _check_quotas(challenger: Warband) -> None:
    made = Challenge.objects.filter(challenger__campaign=challenger.campaign_id, challenger__owner=challenger.owner_id)
    waiting = made.filter(is_awaiting_answer())
    check_quota(waiting.count, MOST_OPEN, "A player can have {} challenges waiting for an answer. Withdraw one first.")
    check_quota(made.count, MOST_CHALLENGES, "A player can make {} challenges in a campaign at most.")


def _must_be_theirs_to_stake(challenge: Challenge) -> None:
    if (prize := challenge.prize) is None:
        return
    if prize.campaign_id != challenge.challenger.campaign_id:
        raise Refusal("That stake is not in this campaign.", field="prize")
    held = get_balances(prize.campaign_id).get(prize.name, {})
    if prize.is_holding:
        must_be_free(prize)
        if held.keys() - {challenge.challenger_id, challenge.challenged_id}:
            raise Refusal(f"Another warband holds {prize}. Challenge that one for it.", field="prize")
        return
    if not 0 < challenge.wager <= LARGEST_MOVE:
        raise Refusal(f"Stake 1 to {LARGEST_MOVE:,} {prize}.", field="wager")
    for warband in (challenge.challenger, challenge.challenged):
        if (has := held.get(warband.pk, 0)) < challenge.wager:
            raise Refusal(f"{warband} has {has} {prize}, so cannot stake {challenge.wager}.", field="wager")


def _answer(challenge: Challenge, answer: Challenge.State) -> None:
    """Marks an open challenge as answered. Of two who answer at once, only one finds it open."""
    was_open = Challenge.objects.filter(pk=challenge.pk, state=Challenge.State.OPEN).update(state=answer)
    challenge.refresh_from_db(fields=["state"])
    if not was_open:
        raise Refusal(f"That challenge has been {challenge.state} already.")


def accept_challenge(challenge: Challenge, *, by: Member) -> Battle:
    """Plans the battle, and puts any stake on it. With no scenario, it has the one that its district calls for."""
    challenge.challenged.must_be_run_by(by, "speak for")
    with changing_season(challenge.challenged.campaign):
        _answer(challenge, Challenge.State.ACCEPTED)
        if challenge.date < club_today():
            raise Refusal("The day of that challenge has passed. Make a new one.")
        both = [challenge.challenger, challenge.challenged]
        scenario = challenge.scenario_slug or _find_map_scenario(challenge)
        battle = arrange_game(both[0].campaign, both, challenge.date, by=by, scenario=scenario)
        arrange_district(battle, both, challenge.district, anyway=True)  # its rules were put to the challenger
        if challenge.prize:
            _must_be_theirs_to_stake(challenge)
            put_at_stake(challenge.prize, battle, challenge.wager, challenge.wager, by)
        challenge.battle, challenge.is_friendly = battle, battle.is_friendly
        challenge.save(update_fields=["battle", "is_friendly"])
    return battle


def decline_challenge(challenge: Challenge, *, by: Member) -> None:
    challenge.challenged.must_be_run_by(by, "speak for")
    _answer(challenge, Challenge.State.DECLINED)


def withdraw_challenge(challenge: Challenge, *, by: Member) -> None:
    challenge.challenger.must_be_run_by(by, "speak for")
    _answer(challenge, Challenge.State.WITHDRAWN)


def call_off_challenge(challenge: Challenge, *, by: Member) -> None:
    """Calls off an accepted game and lifts its stake. Either player may, until it has a table in a round."""
    both = [challenge.challenger, challenge.challenged]
    if not any(warband.is_run_by(by) for warband in both):
        raise Forbidden("Only its two players or an organiser can call that game off.")
    with changing_season(both[0].campaign, even_if_closed=True):
        if Pairing.objects.filter(battle__challenge=challenge).exists():
            raise Refusal("That game has a table in a round. Forfeit it there, or ask an organiser to clear it.")
        if not Battle.objects.filter(challenge=challenge, state=Battle.State.PLANNED).delete()[0]:
            raise Refusal("That game has been played, or called off already.")


class ChallengeSummary(NamedTuple):
    """A challenge as pages show it."""

    id: int
    state: str
    date: datetime.date
    challenger: str
    challenger_owner_id: int
    challenged: str
    challenged_owner_id: int
    scenario: str
    taunt: str
    district: str
    stake: str
    battle_id: int | None
    pairing_id: int | None

    def awaits(self, member_id: int) -> bool:
        return self.state == Challenge.State.OPEN and self.challenged_owner_id == member_id


_DAY = Coalesce("battle__date", "date")  # its battle moves with a round that is put off
_SUMMARIES = Challenge.objects.order_by(_DAY, "id").values_list(
    *("id", "state", _DAY, "challenger__name", "challenger__owner", "challenged__name", "challenged__owner"),
    *("scenario_name", "taunt", Coalesce("battle__district", "district")),
    *("battle", "battle__pairing", "prize__name", "prize__is_holding", "wager"),
)


def get_challenges(campaign_id: int) -> list[ChallengeSummary]:
    """Current challenges, soonest first: open or declined before their day, or accepted and not yet played."""
    is_ahead = Q(state__in=(Challenge.State.OPEN, Challenge.State.DECLINED), date__gte=club_today())
    return _summarise(Q(is_ahead | Q(battle__state=Battle.State.PLANNED), challenger__campaign=campaign_id))


def get_challenges_to_answer(warband_ids: Sequence[int]) -> list[ChallengeSummary]:
    """The open challenges to those warbands, soonest first."""
    return _summarise(Q(is_awaiting_answer(), challenged__in=warband_ids))


def _summarise(condition: Q) -> list[ChallengeSummary]:
    return [
        ChallengeSummary._make(
            (*row, "" if not prize else prize if is_holding else f"{wager} {prize}", battle, pairing)
        )
        for *row, battle, pairing, prize, is_holding, wager in _SUMMARIES.filter(condition)
    ]
