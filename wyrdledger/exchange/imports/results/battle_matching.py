"""Battles as read, matched to the campaign's earlier imports and scenarios."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from campaign.battles.models import IMPORTED_BATTLE, Side
from campaign.clubs.models import Campaign
from campaign.rules.matching import Matcher
from campaign.rules.names import normalise_name
from campaign.rules.reports import Result
from campaign.warbands.models import Warband
from scenarios.library.lookup import get_scenarios
from scenarios.reports.games import Game
from scenarios.rules.field_types import LONGEST_LABEL, key_for
from scenarios.rules.scenario import Players, Scenario
from wyrdledger.exchange.imports.parsed import ParsedBattle, trim_line
from wyrdledger.exchange.imports.plans import content_fingerprint
from wyrdledger.exchange.imports.questions import ImportQuestions
from wyrdledger.exchange.imports.results.dating import UNDATED, BattleTime, date_battles

NO_SCENARIO = "Battle"

_AS_TOLD, _DRAW = "as told", "draw"


@dataclass(eq=False)
class ImportedBattle:
    """A battle from the file, and what the campaign has of it."""

    read: ParsedBattle
    time: BattleTime
    key: str  # its reference, but for the number that tells apart battles with the same key
    earlier: dict[str, list[Side]]  # by reference, the sides of the battles that were imported with that key
    warbands: list[Warband | None] = field(default_factory=list)  # one for each side; a guest is None
    logged: list[Side] = field(default_factory=list)  # its sides, if an earlier import brought it in
    game: Game | None = None  # or else the game that it is: logged some other way, or awaiting its result
    corrects: int | None = None  # the id of the battle that is to be changed to agree with it
    reference: str = ""

    @property
    def date(self) -> datetime.date | None:
        return self.time.date

    @property
    def results(self) -> dict[int | None, str]:
        """Each warband's result, by its id."""
        return {each.pk: side.result for side, each in zip(self.read.sides, self.warbands, strict=True) if each}


def match_battles(
    battles: Sequence[ParsedBattle], campaign: Campaign, questions: ImportQuestions
) -> Iterator[ImportedBattle]:
    """Dates each battle from the file, and finds those of earlier imports that it may be."""
    earlier: dict[str, dict[str, list[Side]]] = defaultdict(lambda: defaultdict(list))
    imported = Side.objects.filter(battle__campaign=campaign, battle__reference__startswith=IMPORTED_BATTLE)
    for side in imported.select_related("battle", "warband"):
        earlier[side.battle.reference.rpartition(" ")[0]][side.battle.reference].append(side)
    for battle, time in zip(battles, date_battles(battles, campaign, questions), strict=True):
        # A spreadsheet's own numbers start again each season, so its battles are known by who met, and when.
        names = sorted(normalise_name(side.warband) for side in battle.sides)
        if battle.key or battle.date:
            key = IMPORTED_BATTLE + (battle.key or content_fingerprint([str(time.date), *names])[:32])
        else:
            key = UNDATED + content_fingerprint([*map(normalise_name, (battle.round, battle.scenario)), *names])[:32]
        yield ImportedBattle(battle, time, key, earlier[key])


def match_scenarios(
    games: Sequence[ImportedBattle], campaign: Campaign, questions: ImportQuestions
) -> dict[str, Scenario]:
    """The scenario for each name as typed. An unknown one is made up, with the standard awards."""

    def plain(name: str) -> str:
        return normalise_name(name).removeprefix("the")

    library = get_scenarios(campaign.club_id).values()
    known = {plain(name): scenario for scenario in reversed(library) for name in (scenario.slug, scenario.name)}
    names = Matcher((scenario.name, scenario.name) for scenario in library)
    found = {}
    for typed in dict.fromkeys(game.read.scenario for game in games):
        name = typed or NO_SCENARIO
        if typed and plain(typed) not in known:
            topic = "Unknown scenarios: keep or rename"
            name = questions.write(
                topic, typed, names.find(typed) or typed, like=[scenario.name for scenario in library]
            )
        own = Scenario(
            slug=key_for(name, (), prefix="imported-"), name=trim_line(name, LONGEST_LABEL), players=Players(max=None)
        )
        found[typed] = known.get(plain(name)) or own.with_standard_awards()
    return found


def reconcile_results(battle: ParsedBattle, questions: ImportQuestions) -> ParsedBattle:
    """The battle with results that add up. Where the sides declared results that do not, it asks the user."""
    if battle.adds_up:
        return battle
    options = {_AS_TOLD: "As told: " + ", ".join(f"{side.warband} {side.result}" for side in battle.sides)}
    options |= {_DRAW: "A draw"} | {str(place): f"{side.warband} won" for place, side in enumerate(battle.sides)}
    label = f"Row {battle.row}: {battle.scenario or 'battle'}"
    picked = questions.pick("The sides disagree on the result", label, options, _AS_TOLD)
    if picked == _AS_TOLD:
        return battle
    others = Result.DRAW if picked == _DRAW else Result.LOST
    sides = (
        side.model_copy(update={"result": Result.WON if picked == str(place) else others})
        for place, side in enumerate(battle.sides)
    )
    return battle.model_copy(update={"sides": tuple(sides)})
