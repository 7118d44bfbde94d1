from contextlib import suppress
from random import Random

from campaign.rules.differences import differences
from campaign.rules.refusals import Refusal
from campaign.warbands.founding import hire
from campaign.warbands.memory import remembering
from campaign.warbands.rosters import ledgers_of, roster_of
from scenarios.reports.correcting import void_battle
from tests.play import FIRST_NIGHT, did, fight, guest, side


def test_a_run_of_acts_remembers_what_a_fresh_reading_gives(company, organiser):
    random, standing = Random(7), []
    with remembering():
        for turn in range(40):
            hurt = random.choice(roster_of(company).fit)
            dice = random.choice([(11,), (22,), (35, 2), (44,)]) if hurt.is_hero else (random.randint(1, 6),)
            with suppress(Refusal):
                date = FIRST_NIGHT if turn % 7 == 6 else None
                standing.append(fight(side(company, "won", **{hurt.label: did(*dice)}), guest("lost"), date=date))
            if turn % 9 == 8:
                void_battle(standing.pop(random.randrange(len(standing))), by=organiser)
            if turn % 3 == 0:
                hire(company, "Warrior", f"Recruit {turn}", models=2, by=organiser, anyway=True)
            kept, fresh = roster_of(company), ledgers_of([company], lambda *_: True)[company.pk].roster
            assert (differences(kept, fresh), kept.battles, kept.everyone) == ([], fresh.battles, fresh.everyone)
    assert len(standing) > 25


def test_what_is_rolled_back_is_forgotten(company):
    with remembering():
        with suppress(Refusal), remembering():
            fight(side(company, "won"), guest("lost"))
            raise Refusal("Something after the battle went wrong.")
        assert roster_of(company).rating == 96
