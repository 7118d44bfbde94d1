"""One campaign in the database, to which a story is told through the use cases."""

import inspect
from collections import Counter
from dataclasses import replace

from campaign.aftermath.captives.captivity import get_captivity
from campaign.aftermath.changing import change_act
from campaign.aftermath.finishing import Finish, finish_sequence
from campaign.aftermath.tables.game_rolls import roll_in_game
from campaign.battles.access import sides_of
from campaign.battles.models import Battle
from campaign.clubs.house import set_house_rules
from campaign.rules.aftermath.captives import captive_gear
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Report, Tally
from campaign.warbands.journal import perform
from campaign.warbands.models import Act, Chapter
from campaign.warbands.rosters import ledger_of, roster_of, rosters_of
from campaign.warbands.stored_acts import ActData
from scenarios.library.lookup import find_scenario
from scenarios.reports.inputs import BattleInput, SideInput
from scenarios.reports.lineup import build_lineup
from scenarios.rules.pricing import price_report
from tests.factories import CampaignFactory
from tests.play import make_warband, organiser_of
from tests.seasons.dice import StoryDice
from tests.seasons.story import Capture, ChapterTag, WarbandTag, WarriorTag

HAPPENINGS = "Random Happenings"


class Site:
    def __init__(self, story):
        self.campaign = CampaignFactory()
        self.by = organiser_of(self.campaign)
        set_house_rules(self.campaign, {"packs": list(story.packs)}, by=self.by)
        self.warbands = {
            name: make_warband(self.campaign, name, founders, list_slug=slug, owner=self.by)
            for name, (slug, founders) in story.warbands.items()
        }
        self.battle_ids = {}  # by game
        self.act_ids = {}  # by step
        self.tags = {each.id: WarriorTag(0, each.name) for name in self.warbands for each in self.roster(name)}

    def roster(self, name):
        return roster_of(self.warbands[name])

    def battle(self, game):
        return Battle.objects.select_related("campaign").get(pk=self.battle_ids[game.number])

    def capture(self, name, warrior):
        warband = self.warbands[name]
        held = get_captivity(warband, ledger_of(warband), self.find(warrior))
        game = self.game_of(Battle.objects.get(sides__chapter=held.chapter_id).pk)
        return Capture(game, held.captor_name, captive_gear(held.captive))

    def game_of(self, battle_id):
        return next((game for game, pk in self.battle_ids.items() if pk == battle_id), 0)

    def tag(self, warrior, step=None):
        """A warrior's tag. One whom that step itself brings in has no id yet, and is just "new"."""
        tag = self.tags.get(warrior)
        return warrior and (tag if tag and tag.step != step else "new")

    def take(self, step, random=None, *, anyway=False):
        """Calls a step's use case."""
        dice = StoryDice(self, step.answers, random, step=step.number)
        takes = inspect.signature(step.use_case).parameters
        options = {name: self.find(value) for name, value in step.options.items()}
        options |= {name: value for name, value in (("dice", dice), ("anyway", anyway)) if name in takes}
        if step.use_case is finish_sequence:
            self._finish(step, dice, anyway=anyway)
        else:
            step.use_case(*map(self.find, step.args), by=self.by, **options)
        self._note(step, dice)

    def _finish(self, step, dice, *, anyway):
        """Finish asks nothing, but the upkeep that it once paid is paid again, whatever is now in the treasury."""
        chapter = self.find(step.args[0])
        if step.answers:
            perform(chapter.warband, Finish(pays_upkeep=True), dice, by=self.by, chapter_id=chapter.pk, anyway=True)
        else:
            finish_sequence(chapter, by=self.by, anyway=anyway)
            dice.record = ActData.read(chapter.acts.filter(use_case=Finish.use_case).latest("pk")).answers

    def change(self, step, random):
        """Tells a step again in its own place, with the answers that it has now."""
        dice = StoryDice(self, step.answers, random, step=step.number)
        act = Act.objects.get(pk=self.act_ids[step.number])
        if step.capture:  # the dice are the captor's
            act = Act.objects.get(batch=act.batch, warband=self.warbands[step.capture.captor])
        change_act(act, dice, by=self.by, anyway=True)
        self._note(step, dice)

    def roll_happening(self, game, random=None):
        if HAPPENINGS in self.campaign.ruleset.book.tables():
            roll_in_game(
                self.battle(game), HAPPENINGS, None, dice := StoryDice(self, game.happening, random), by=self.by
            )
            dice.remember()

    def build_input(self, game):
        """The game's facts, with no report."""
        sides = tuple(SideInput(self.warbands[name], part.result) for name, part in game.parts.items())
        return BattleInput(
            find_scenario(self.campaign.club_id, game.scenario), game.date, sides, district=game.district
        )

    def build_lineup(self, game):
        battle = self.battle(game) if game.number in self.battle_ids else None
        return build_lineup(self.campaign, self.build_input(game), battle, sides_of(battle) if battle else [])

    def build_report(self, game, name, random=None):
        """A side's report as its form would send it, and those who were at the table but cannot be put in it."""
        lineup, place, part = self.build_lineup(game), list(game.parts).index(name), game.parts[name]
        ledger = lineup.ledger(place)
        there = {each.id: part.tallies.get(self.tags.get(each.id), Tally(absent=True)) for each in ledger.roster}
        report = Report(warriors=there)
        while True:
            priced = price_report(
                lineup.award_context(place), ledger, report, lambda *_: StoryDice(self, part.answers, random)
            )
            if not (stuck := {row.fighter.id: Tally(absent=True) for row in priced.rows if row.problem}):
                break
            report = report.with_tallies(stuck)
        for dice in priced.all_dice:
            dice.remember()
        told = {self.tags[pk] for pk in priced.report.warriors.keys() - priced.report.absentees}
        return priced.report, part.tallies.keys() - told

    def build_input_with_reports(self, game, names, random):
        told = self.build_input(game)
        reports = {name: self.build_report(game, name, random)[0] for name in names}
        return replace(told, sides=tuple(replace(side, report=reports.get(side.name)) for side in told.sides))

    def _note(self, step, dice):
        """Writes down a step's answers, and tags whoever has joined since the last."""
        dice.remember()
        seen = Counter()
        everyone = (each for roster in rosters_of(self.warbands.values()).values() for each in roster.everyone)
        for fighter in (each for each in everyone if each.id not in self.tags):
            seen[kind := f"{fighter.unit.name} {fighter.kind}"] += 1
            self.tags[fighter.id] = WarriorTag(step.number, f"{kind} {seen[kind]}")

    def find(self, value):
        match value:
            case WarbandTag():
                return self.warbands[value.name]
            case ChapterTag():
                chapters = Chapter.objects.select_related("warband__campaign")
                return chapters.get(side__battle=self.battle_ids[value.game], warband=self.warbands[value.warband])
            case WarriorTag():
                if found := [pk for pk, tag in self.tags.items() if tag == value]:
                    return found[-1]
                raise Refusal(f"{value.name} never joined.")
        return value
