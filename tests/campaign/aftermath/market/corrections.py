"""Short ways to change the past under a visit to the market."""

from campaign.rules.dice import Dice
from campaign.warbands.journal import acting
from campaign.warbands.models import Act
from campaign.warbands.undoing import undo
from scenarios.reports.correcting import correct_battle
from tests.market import battle, set_gold
from tests.play import did, flagged, guest, make_battle_input, organiser_of, side

DIES, RECOVERS = did(1), did(6)  # of a Henchman or a Hired Sword
HERO_DIES = did(11)


def fought(warband, purse=500, **tallies):
    logged = battle(warband, **tallies)
    set_gold(warband, purse)
    return logged


def correct(logged, warband, result="draw", **tallies):
    rival = guest({"won": "lost", "lost": "won", "draw": "draw"}[result])
    told = make_battle_input(side(warband, result, **tallies), rival, date=logged.date)
    correct_battle(logged, told, by=organiser_of(warband.campaign))


def last_act(warband):
    return Act.objects.filter(warband=warband).latest("pk")


def toggle(done):
    """Undoes that act, or redoes it."""
    undo(done.entries.latest("pk"), by=done.warband.owner)


def change(done, *dice, anyway=False):
    with acting(done.warband.owner, done.warband, anyway=anyway) as batch:
        batch.retell(done, dice=Dice(dice, reuse=True))


def waits(warband):
    """The flags of the acts that wait."""
    return [message for message in flagged(warband) if "wait" in message]
