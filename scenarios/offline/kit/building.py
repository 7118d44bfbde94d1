"""Putting a warband's kit together. `static/js/table/kit.js` reads it."""

from functools import partial
from itertools import combinations
from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone

from campaign.clubs.cache import cached_by_version
from campaign.clubs.models import Member
from campaign.rules.checksums import checksum
from campaign.rules.dice import Question
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.rout import rout_threshold
from campaign.warbands.models import Warband
from campaign.warbands.rosters import ledger_of
from campaign.web.clock import DAY_BEGINS, club_today
from campaign.web.dice import FormDice, Prompt
from campaign.web.templating import url
from scenarios.library.lookup import get_scenarios
from scenarios.offline.blanks import OWN_SIDE, build_blank_screen
from scenarios.offline.kit.awards import (
    Shelf,
    describe_awards,
    get_context,
    get_type,
    list_roles_by_rating,
    list_underdog_steps,
)
from scenarios.offline.kit.injuries import InjuryTables
from scenarios.offline.manifest import get_rules_version
from scenarios.reports.choices import get_warband_choices
from scenarios.reports.games import GameStatus, KnownGames
from scenarios.rules.claims import MOST_COUNTED
from scenarios.rules.scenario import Scenario
from scenarios.rules.set_ups import read_set_ups
from scenarios.rules.table.events import Event, EventKind, Stepper, Tap, TapButton
from scenarios.rules.table.registry import GUIDED_GAMES, get_game_class
from scenarios.table import controls

_NO_AWARDS = Scenario(slug="none", name="None")
_CONTROLS = ("tick", "count", "share")


def build_kit(own: Warband, member: Member) -> dict[str, Any]:
    """All that a phone needs to play and price that warband's next game."""
    campaign, ledger, rules = own.campaign, ledger_of(own), get_rules_version(own.campaign)
    types = {get_type(fighter): fighter for fighter in sorted(ledger.roster, key=get_type)}
    scenarios = partial(describe_scenarios, get_scenarios(campaign.club_id), campaign.ruleset, types)
    warriors = partial(describe_warriors, campaign.ruleset, ledger, list(types))
    rivals, known = get_warband_choices(campaign), KnownGames(campaign.pk, [club_today()], of=own.pk)
    return {
        # What the scenarios pay changes only when a new type of warrior joins.
        **cached_by_version(f"kit:{own.pk}:scenarios", checksum((rules, list(types))), scenarios),
        **cached_by_version(f"kit:{own.pk}:warriors", f"{rules}{own.revision}", warriors),
        "warband": own.pk,
        "zone": timezone.get_current_timezone_name(),
        "dayBeginsMs": DAY_BEGINS.seconds * 1000,
        "rivals": {w.pk: {"name": w.name, "rating": w.rating, "roster": url("warbands:roster", w.pk)} for w in rivals},
        "games": _list_games(known, own),
        "filed": [game.battle_id for game in known if own.pk not in game.owing],
        "scenarioAddress": url("library:scenario", campaign.pk, "SLUG"),
        "templates": _draw_templates(own, member),
    }


def describe_scenarios(scenarios: dict[str, Scenario], ruleset: Ruleset, types: dict[str, Fighter]) -> dict[str, Any]:
    """Each scenario's roles and terms. `terms` are by role, and `standard` the same with the standard awards."""
    shelf, seen = Shelf(), dict[object, int]()

    def describe(scenario: Scenario) -> dict[str, int]:
        contexts = {role: get_context(scenario, ruleset, role) for role in ("", *scenario.sides)}
        for context in contexts.values():
            if (awards := tuple(context.awards)) not in seen:
                seen[awards] = shelf.put(describe_awards(context, list(types.values()), shelf))
        return {role: seen[tuple(context.awards)] for role, context in contexts.items()}

    described = {
        slug: {
            "name": scenario.name,
            "roles": scenario.sides,
            "rolesByRating": list_roles_by_rating(scenario),
            "needsRole": any(award.side for award in scenario.awards),
            "solo": scenario.players.min == 1,
            "turnsARound": get_game_class(slug).turns_a_round,
            "routs": get_game_class(slug).routs_by_default,
            "terms": describe(scenario.as_agreed(standard_awards=False)),
            "standard": not scenario.has_experience_section and describe(scenario.as_agreed(standard_awards=True)),
        }
        for slug, scenario in scenarios.items()
    }
    return {"scenarios": described, "shelf": shelf.values}


def describe_warriors(ruleset: Ruleset, ledger: Ledger, types: list[str]) -> dict[str, Any]:
    """Each warrior's figures and injuries, and what follows from the warband's size and rating."""
    roster, questions = ledger.roster, dict[Question, int]()

    def draw(question: Question) -> int:
        return questions.setdefault(Question("{why}", question.die, question.options), len(questions))

    tables = InjuryTables(get_context(_NO_AWARDS, ruleset), ledger, draw)
    warriors = {
        fighter.id: {
            "label": fighter.label,
            "type": types.index(get_type(fighter)),
            "hero": fighter.is_hero,
            "learns": fighter.gains_xp,
            "models": fighter.models,
            "absent": bool(roster.why_absent(fighter)),
            "xp": fighter.xp,
            "thresholds": [each for each in fighter.track if each > fighter.xp],
            "most": tables.get_most_gained(fighter),
            "injuries": tables.describe(fighter),
        }
        for fighter in roster
    }
    # By the ids of those who stay behind, up to two of them.
    absences = (away for count in range(3) for away in combinations(sorted(each.id for each in roster.fit), count))
    rout_at = {" ".join(map(str, away)): rout_threshold(f for f in roster.fit if f.id not in away) for away in absences}
    return {
        "warriors": warriors,
        "leaders": tables.list_leaders(),
        "rating": roster.rating,
        "underdog": list_underdog_steps(_NO_AWARDS, ruleset, roster.rating),
        "routAt": rout_at,
        "chaptersBefore": len(ledger.timeline.times),
        "questions": [_draw_question(question) for question in questions],
    }


def _list_games(known: KnownGames, own: Warband) -> list[dict[str, Any]]:
    """The games that the warband has yet to play or to report, likeliest first."""
    match = known.find(club_today(), None, None, reporters=[own.pk])
    return [
        {
            "battle": game.battle_id,
            "name": str(game),
            "isDue": game in match.candidates,
            "scenario": game.scenario_slug,
            "friendly": game.is_friendly,
            "district": game.district,
            "rivals": sorted(game.warbands - {own.pk}),
            "guests": [{"name": name, "rating": rating} for name, rating in sorted(game.guests.items())],
        }
        for game in (*match.candidates, *match.distant)
        if own.pk in game.owing and game.status is not GameStatus.REOPENED
    ]


def _draw_question(question: Question) -> str:
    dice = FormDice({})
    dice.prompts.append(Prompt("{field}", question, None, "", ""))
    return render_to_string("offline/kit/question.html", {"dice": dice})


def _draw_templates(own: Warband, member: Member) -> dict[str, str]:
    """The controls that a phone adds to a page, drawn by the page's own macros with `{names}` to be filled in."""
    screen = build_blank_screen(own, member)
    parts = [f"{page} {control}" for page in ("form", "table") for control in _CONTROLS]
    parts += ["warband", "dock", "role", "enemies", "further"]
    parts += [f"steps {slug}" for slug in (*GUIDED_GAMES, *read_set_ups())]
    deed = Event(EventKind.DEED, OWN_SIDE, "{id}", 0, "{key}")  # type: ignore[arg-type]
    tick = TapButton("{label}", Tap("", [deed]), False, 1)
    count = Stepper("{label}", "{label} for {who}", 0, None, tick, deed, MOST_COUNTED)
    deeds = {"tick": tick, "count": count, "share": count}
    context = {"screen": screen, "controls": controls, "games": GUIDED_GAMES, "set_ups": read_set_ups(), "deeds": deeds}
    return {part: render_to_string("offline/kit/parts.html", context | {"part": part}).strip() for part in parts}
