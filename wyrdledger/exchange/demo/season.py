"""A season of weekly club nights, ending today."""

import datetime
import itertools
import math
from pathlib import Path
from random import Random

from django.db import transaction
from django.utils import timezone

from campaign.clubs.clubs import start_campaign
from campaign.clubs.models import Campaign
from campaign.warbands.models import Warband
from scenarios.library.shelf import find_scenario
from scenarios.reports.filing import log_battle
from wyrdledger.exchange.demo.fighting import imagine
from wyrdledger.exchange.replay.format import CampaignFile
from wyrdledger.exchange.replay.playing import Playing
from wyrdledger.exchange.replay.reading import new_club, read_campaign_file

SCENARIOS = (
    "the-bridge",
    "skirmish",
    "escape-through-the-floods",
    "wyrdstone-hunt",
    "defend-the-find",
    "street-fight",
    "chance-encounter",
    "occupy",
    "hidden-treasure",
)


@transaction.atomic
def play_season(warbands: int = 8, battles: int = 24, seed: int = 1999) -> Campaign:
    """A new club and its campaign. The same figures always give the same season."""
    random = Random(seed)
    cast = read_campaign_file(Path(__file__).with_name("cast.yaml")).as_a(CampaignFile)
    organiser = new_club("The Ashfall Society")
    campaign = start_campaign(cast.campaign, by=organiser)
    nights = math.ceil(battles / (warbands // 2))
    first_night = timezone.localdate() - datetime.timedelta(weeks=nights)
    founder = Playing(campaign, organiser)
    field: list[Warband] = []
    for number in range(warbands):
        lap, place = divmod(number, len(cast.warbands))
        given = cast.warbands[place]
        if lap:
            given = given.model_copy(update={"name": f"{given.name} {lap + 1}", "player": f"{given.player} {lap + 1}"})
        field.append(founder.found(given, first_night, ()))
    scenarios = itertools.cycle([find_scenario(campaign.club_id, slug) for slug in SCENARIOS])
    for number in range(battles):
        night, table = divmod(number, warbands // 2)
        if table == 0:
            random.shuffle(field)
        date = first_night + datetime.timedelta(weeks=night)
        told = imagine(campaign, field[2 * table : 2 * table + 2], next(scenarios), date, random)
        log_battle(campaign, told, by=organiser, anyway=True)
    return campaign
