"""Importing battles that were fought elsewhere. One that is here already is never logged again."""

import copy
import datetime
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Max

from campaign.battles.models import AS_FOUGHT, Battle, Side
from campaign.battles.narratives import write_narrative
from campaign.rules.accounts import Account
from campaign.rules.packs.merging import merge_rules
from campaign.rules.refusals import Refusal
from campaign.rules.words import counted
from campaign.warbands.founding import enrol, found_warband
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Line, Warband
from campaign.warbands.rosters import rosters_of
from campaign.web.clock import club_date
from campaign.web.prose import LONGEST_PROSE
from scenarios.reports.correcting import correct_battle
from scenarios.reports.filing import log_battle
from scenarios.reports.games import GameStatus
from scenarios.reports.inputs import BattleInput, SideInput, build_battle_input
from scenarios.rules.scenario import Players, Scenario
from wyrdledger.exchange.imports.parsed import ParsedResults, ParsedSide, trim_line
from wyrdledger.exchange.imports.placeholders import claim_placeholder, get_placeholders
from wyrdledger.exchange.imports.plans import ImportPlan
from wyrdledger.exchange.imports.readers.cells import in_row
from wyrdledger.exchange.imports.results.battle_matching import (
    ImportedBattle,
    match_battles,
    match_scenarios,
    reconcile_results,
)
from wyrdledger.exchange.imports.results.correcting import correct_from_file
from wyrdledger.exchange.imports.results.dating import season_remarks
from wyrdledger.exchange.imports.results.itemising import ImportedHistory, imported_awards, logged_awards
from wyrdledger.exchange.imports.results.recognising import HERE, recognise_battles
from wyrdledger.exchange.imports.results.warband_matching import match_warbands, side_key
from wyrdledger.exchange.imports.rosters.warrior_types import UNKNOWN
from wyrdledger.exchange.models import Import
from wyrdledger.exchange.players import get_or_add_player
from wyrdledger.progress import Progress


@dataclass
class ResultsPlan(ImportPlan):
    """The plan for importing a file of results: its new battles, and their warbands and scenarios."""

    template = "imports/results.html"

    read: ParsedResults

    def __post_init__(self) -> None:
        self.campaign, self.format = self.record.campaign, self.read.format
        games = list(match_battles(self.read.battles, self.campaign, self.questions))
        self.warbands = match_warbands(games, self.campaign, self.questions)
        for game in games:
            game.warbands = [self.warband_of(side) for side in game.read.sides]
        recognise_battles(games, self.campaign, self.questions)
        here = {game for game in games if game.logged or (game.game and game.game.status is GameStatus.LOGGED)}
        self.new = [game for game in games if any(game.warbands) and game not in here]
        for game in self.new:
            game.read = reconcile_results(game.read, self.questions)
        self.to_correct = [game for game in games if game.corrects]
        self.left_out = len(games) - len(self.new) - len(self.to_correct)
        self.scenarios = match_scenarios(self.new, self.campaign, self.questions)
        self.is_itemised = any(side.warriors for game in games for side in game.read.sides)
        self.is_history = self.is_itemised or not self.new or self._ask_if_history()
        waiting = [(game, side, stored) for game in games for side, stored in self._without_roster(game)]
        shares = [(game, side) for game in self.new for side in game.read.sides] + [each[:2] for each in waiting]
        self.histories = self._match_histories(shares if self.is_history else [])
        self.to_itemise = [
            (game, side, stored) for game, side, stored in waiting if any(self._history_of(side).parts(side))
        ]
        self.remarks += [*self.read.remarks, *(remark for each in self.histories.values() for remark in each.remarks())]
        if alone := [str(game.read.row) for game in self.new if len(game.read.sides) == 1]:
            self.remarks.append(f"No opponent was found for the battle in row {', '.join(alone[:10])}.")
        scoring = [game.date for game in self.new if game.date and not (game.read.is_friendly or game.game)]
        self.remarks += season_remarks(scoring, self.campaign)
        if not (self.new or self.to_itemise or self.to_correct):
            self.nothing_new = "Every battle in this file is here already." if games else "This file has no results."
            if HERE in self.questions.by_topic():
                self.remarks.append(f"Check the answers under “{HERE}”: the file may add to those, or correct them.")

    def warband_of(self, side: ParsedSide) -> Warband | None:
        return self.warbands.get(side_key(side))

    def _history_of(self, side: ParsedSide) -> ImportedHistory:
        return self.histories[id(self.warband_of(side))]

    def _ask_if_history(self) -> bool:
        options = {"history": "Nothing: they count only for the league", "reports": "Players will file their reports"}
        hint = "A roster that was imported has the experience of its past battles already."
        return self.questions.pick("Rosters", "What do these battles add?", options, "history", hint=hint) == "history"

    def _without_roster(self, game: ImportedBattle) -> Iterator[tuple[ParsedSide, Side]]:
        """The sides that an earlier import logged when there was nobody to give their experience to."""
        logged = {side.warband_id: side for side in game.logged if side.battle.state != Battle.State.VOID}
        for side in game.read.sides:
            stored = logged.get(warband.pk) if (warband := self.warband_of(side)) and side.warriors else None
            if stored and (report := stored.report) and all(tally.absent for tally in report.warriors.values()):
                yield side, stored

    def _match_histories(self, shares: list[tuple[ImportedBattle, ParsedSide]]) -> dict[int, ImportedHistory]:
        """Each warband's share of the battles, by the warband's `id()`, since a new one has no primary key yet."""
        histories: dict[int, ImportedHistory] = {}
        for game, side in shares:
            if warband := self.warband_of(side):
                history = histories.setdefault(id(warband), ImportedHistory(warband))
                history.sides.append(side)
                history.first_day = min(history.first_day, game.date or history.first_day)
        saved = self.campaign.imports.filter(state=Import.State.SAVED).values_list("warband").annotate(last=Max("at"))
        imported_on = {warband: club_date(at) for warband, at in saved}
        stored = [history for history in histories.values() if history.warband.pk]
        rosters = rosters_of(history.warband for history in stored)
        stated = Line.objects.filter(
            warband__campaign=self.campaign,
            account=Account.ABSENCE,
            entry__kind__in=(EntryKind.IMPORT, EntryKind.ADJUSTMENT),
        )
        # Games to miss that were typed in or imported were what was left after the battles up to that day.
        stated_on = {pk: club_date(at) for pk, at in stated.values_list("warband").annotate(last=Max("entry__at"))}
        for game in (game for game in self.new if not game.time.is_earlier):
            for warband in game.warbands:
                if warband and id(warband) in histories and game.date:
                    histories[id(warband)].games_since += game.date > stated_on.get(warband.pk, datetime.date.min)
        for history in stored:
            is_included = imported_on.get(history.warband.pk, datetime.date.min) >= history.first_day
            history.match(rosters[history.warband.pk], self.questions, is_included=is_included)
        return histories

    def save(self, *, anyway: bool, progress: Progress) -> str:
        dated = [(game.date, game) for game in self.new if game.date]
        if len(dated) < len(self.new):
            raise Refusal("Say whether the day or the month comes first in this file's dates.")
        dated.sort(key=lambda each: each[0])
        for each in get_placeholders(self.campaign, self.by):
            if each.is_retired and any(each in game.warbands for game in self.new):
                claim_placeholder(each, each.owner, by=self.by)
        for game in self.to_correct:
            with in_row(game.read.row):
                correct_from_file(self.record, game, by=self.by)
        for date, game in dated:
            for side in game.read.sides:
                if (warband := self.warband_of(side)) and warband.pk is None:
                    with in_row(game.read.row):
                        self._found(warband, date)
        entries = [entry for history in self.histories.values() for entry in history.rewind_roster(self.by)]
        battles = []
        for place, (date, game) in enumerate(dated):
            logged_at = game.time.before and game.time.before - datetime.timedelta(milliseconds=len(dated) - place)
            battles.append(self._log(game, date, logged_at).pk)
            progress("Importing battle", len(battles), len(dated))
        self.record.battles.add(*battles)
        for number, (game, side, stored) in enumerate(self.to_itemise, start=1):
            with in_row(game.read.row):
                self._itemise(game, side, stored)
            progress("Itemising report", number, len(self.to_itemise))
        for history in self.histories.values():
            entries += history.post_outcomes(self.by) if history.chapters else []
        self.record.entries.add(*entries)
        done = (
            ("Imported {}.", self.new, "battle"),
            ("Corrected {}.", self.to_correct, "battle"),
            ("Itemised the experience of {}.", self.to_itemise, "earlier report"),
        )
        return " ".join(words.format(counted(len(these), noun)) for words, these, noun in done if these)

    def _found(self, new: Warband, date: datetime.date) -> None:
        # Its first row may name it only as an opponent, with no player.
        sides = (side for game in self.new for side in game.read.sides if side.player and self.warband_of(side) is new)
        owner = get_or_add_player(next((side.player for side in sides), ""), by=self.by)
        founded = found_warband(
            self.campaign,
            new.name,
            self.campaign.ruleset.book.list_for("", UNKNOWN),
            by=self.by,
            owner=owner,
            date=date,
            anyway=True,
        )
        enrol(founded, by=self.by, anyway=True)
        self.record.founded.add(founded)
        self.warbands |= {key: founded for key, warband in self.warbands.items() if warband is new}
        if history := self.histories.pop(id(new), None):
            history.warband, self.histories[id(founded)] = founded, history

    def _log(self, game: ImportedBattle, date: datetime.date, logged_at: datetime.datetime | None) -> Battle:
        campaign, scenario, awards = self.campaign, self.scenarios[game.read.scenario], imported_awards(game.read)
        if self.is_history:
            campaign = copy.copy(campaign)
            campaign.house_rules = merge_rules(campaign.own_rules.without_rulings(), AS_FOUGHT).dump()
            anyone = Players(min=1, max=None)
            scenario = Scenario(slug=scenario.slug, name=scenario.name, players=anyone, awards=tuple(awards.values()))
        sides = (
            SideInput(warband, side.result, self._history_of(side).report(side, awards) if self.is_history else None)
            if (warband := self.warband_of(side))
            else SideInput(result=side.result, guest=side.warband, rating=side.rating)
            for side in game.read.sides
        )
        with in_row(game.read.row):
            battle_input = BattleInput(scenario, date, tuple(sides), game.read.is_friendly)
            battle = log_battle(
                campaign,
                battle_input,
                by=self.by,
                game=game.game,
                reference=game.reference,
                logged_at=logged_at,
                anyway=True,
            )
        by_warband = {stored.warband_id: stored for stored in battle.sides.all()}
        for side in game.read.sides:
            if warband := self.warband_of(side):
                stored = by_warband[warband.pk]
                stored.warband = warband
                if self.is_history and stored.chapter_id:
                    self._history_of(side).chapters.append((stored.chapter_id, side))
                if account := self._account(side):
                    write_narrative(stored, account, by=self.by, is_imported=True)
        return battle

    def _account(self, side: ParsedSide) -> str:
        """A side's notes, and the experience of anyone not on the roster, so that nothing in the file is lost."""
        unmatched = {name: part for name, part in side.warriors.items() if name not in self._history_of(side).who}
        earned = (
            f"{name}: " + ", ".join(f"{reason} {xp:+}".strip() for reason, xp in part.awards)
            for name, part in unmatched.items()
            if part.awards
        )
        lines = (trim_line(line, LONGEST_PROSE) for line in (*side.notes.splitlines(), *earned))
        return "\n".join(lines)[:LONGEST_PROSE]

    def _itemise(self, game: ImportedBattle, side: ParsedSide, stored: Side) -> None:
        history, battle = self._history_of(side), stored.battle
        battle.refresh_from_db()
        battle.campaign = self.campaign
        battle_input = build_battle_input(battle, list(battle.sides.select_related("warband__campaign")))
        report = history.report(side, logged_awards(game.read, battle_input.scenario))
        correct_battle(battle, battle_input.with_side(history.warband, report=report), by=self.by, anyway=True)
        assert stored.chapter_id is not None
        history.chapters.append((stored.chapter_id, side))
        self.record.itemised.add(stored)
