"""The demo league between game nights: its news, holdings, challenges and stories."""

import datetime
from pathlib import Path

from campaign.battles.models import Battle, Prize, Side
from campaign.battles.narratives import write_narrative
from campaign.clubs.models import Campaign, Member
from campaign.history.stories import save_story
from campaign.rules.arms import Arms
from campaign.rules.files import read_data
from campaign.warbands.managing import choose_arms, write_warband_story
from campaign.warbands.models import Warrior
from campaign.web.clock import club_today
from league.news.challenging import accept_challenge, issue_challenge
from league.news.holdings import add_to_counter, create_prize, get_holder, give_holding, stake
from league.news.honours import get_honours
from league.news.models import Post
from league.news.publishing import pin_notice, save_post
from league.seasons.attendance import set_attendance
from league.seasons.models import Round
from league.seasons.seasons import get_season, set_scoring

_STAKED_BATTLES = 12
_FAVOUR = 2  # what each warband starts with


def add_demo_news(campaign: Campaign, by: Member) -> None:
    """Adds posts, holdings, challenges and stories to a campaign that is played up to tonight.

    It must have a round to come.
    """
    content = read_data(Path(__file__).with_name("news.yaml"))
    today, next_round = club_today(), get_season(campaign).rounds.latest("date")
    pin_notice(campaign, content["notice"], by=by)
    for title, text in content["pages"].items():
        save_post(Post(campaign=campaign, kind=Post.Kind.PAGE), title, text, by=by)
    for title, (days_ago, text) in content["posts"].items():
        save_post(Post(campaign=campaign), title, text, date=today - datetime.timedelta(days_ago), by=by)
    save_post(Post(campaign=campaign), **content["briefing"], round=next_round, by=by)
    save_post(Post(campaign=campaign), **content["draft"], is_draft=True, by=by)

    holdings = [create_prize(campaign, *each, is_holding=True, by=by) for each in content["holdings"].items()]
    favour = create_prize(campaign, **content["counter"], is_holding=False, by=by)
    _fight_over(holdings, favour, by)
    set_scoring(campaign, get_season(campaign).scoring.as_written() | {"holding": 1}, by=by)
    _arrange(next_round, holdings[-1], content["taunts"], by)
    for grave, epitaph in zip(get_honours(campaign).leaderboards.fallen, content["epitaphs"], strict=False):
        warrior = Warrior.objects.get(pk=grave.warrior_id)
        save_story(warrior, warrior.story, epitaph, by=by)
    for warband in campaign.warbands.filter(name__in=content["warbands"]):
        arms, story = content["warbands"][warband.name]
        choose_arms(warband, Arms(*arms), by=by)
        write_warband_story(warband, story, by=by)
    for warrior in Warrior.objects.filter(warband__campaign=campaign, name__in=content["warriors"]):
        save_story(warrior, content["warriors"][warrior.name], warrior.epitaph, by=by)
    for result, accounts in content["accounts"].items():
        latest = Side.objects.filter(battle__campaign=campaign, result=result).order_by("-pk")[: 3 * len(accounts) : 3]
        for side, account in zip(latest, accounts, strict=False):
            write_narrative(side, account, by=by)


def _fight_over(holdings: list[Prize], favour: Prize, by: Member) -> None:
    """Stakes each of the first two holdings whenever its holder fights. The last is left unclaimed."""
    campaign = favour.campaign
    battles = list(campaign.battles.filter(state=Battle.State.PLAYED).order_by("-date", "-id")[:_STAKED_BATTLES])[::-1]
    eve = battles[0].date - datetime.timedelta(days=1)
    warbands = list(campaign.warbands.order_by("id")[:8])
    for holding, warband in zip(holdings[:-1], warbands, strict=False):
        give_holding(holding, warband, "Drawn by lot", date=eve, by=by)
    for warband in warbands[:4]:
        add_to_counter(favour, warband, _FAVOUR, "Paid the Guild's toll", date=eve, by=by)
    for number, battle in enumerate(battles):
        for holding in holdings[:2]:
            if battle.sides.filter(warband=get_holder(holding)).exists():
                stake(holding, battle, by=by)
        if number % 3 == 0:
            stake(favour, battle, 2, by=by)


def _arrange(round: Round, unclaimed: Prize, taunts: list[str], by: Member) -> None:
    """Adds next round's attendance and challenges. The organiser is left with both to answer."""
    own, *others = round.season.campaign.warbands.order_by("id")[:6]
    for place, warband in enumerate(others):
        set_attendance(warband, round.date, "away" if place == 4 else "coming", by=by)
    issue_challenge(others[0], own, round.date, prize=unclaimed, taunt=taunts[0], by=others[0].owner)
    if len(others) > 2:
        accept_challenge(issue_challenge(others[1], others[2], round.date, taunt=taunts[1], by=others[1].owner), by=by)
