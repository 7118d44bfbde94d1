"""A warband's table and battle form with no game in them. The phone keeps both, and fills them in by itself."""

from campaign.battles.models import Battle, Side
from campaign.clubs.models import Member
from campaign.rules.dice import SITE_RANDOM
from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from scenarios.reports.choices import get_scenario_choices, get_warband_choices
from scenarios.reports.form_page import BattleFormPage, build_page
from scenarios.reports.forms import BattleForm
from scenarios.reports.initial import build_form_data, get_blank_initial
from scenarios.reports.previewing import BattlePreview
from scenarios.rules.scenario import Award, Scenario, Trigger
from scenarios.rules.table.events import Event, EventKind, EventLog
from scenarios.rules.table.forces import Participant
from scenarios.rules.table.game import TableGame
from scenarios.table.screen import GameScreen
from scenarios.table.state import TableState

OWN_SIDE = -1  # in place of a side's id. `table.js` reads it as the phone's own warband

# It gives every warrior a count of enemies. The phone hides those that the real scenario does not pay.
_ANY_SCENARIO = Scenario(
    slug="any",
    name="At the table",
    awards=(Award(key="enemy", label="Enemy", xp=1, trigger=Trigger.ENEMY_OUT_OF_ACTION, who=("hero", "henchmen")),),
)


def build_blank_screen(own: Warband, member: Member) -> GameScreen:
    """The warband alone at the table, in the first turn of a plain game."""
    battle, roster, events = Battle(campaign=own.campaign), roster_of(own), [Event(EventKind.TURN, tap=1)]
    table = TableState(battle, {OWN_SIDE: Side(battle=battle, warband=own)}, member, events)
    participant = Participant(OWN_SIDE, own.name, roster.rating, roster)
    game = TableGame(_ANY_SCENARIO, own.campaign.house, [participant], EventLog(events), SITE_RANDOM)
    return GameScreen(table, game)


def build_blank_form(own: Warband) -> BattleFormPage:
    """The form for a new battle, with no draft or tallies in it."""
    warbands, scenarios = get_warband_choices(own.campaign, also=[own]), get_scenario_choices(own.campaign)
    form = BattleForm(build_form_data(get_blank_initial(own, warbands, scenarios)), own, warbands, scenarios)
    return build_page(form, BattlePreview(own, form.get_input(), None, []), is_posted=False)
