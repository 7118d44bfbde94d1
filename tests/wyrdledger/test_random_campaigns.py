"""Long campaigns of random acts, from fixed seeds. Whatever is done, the numbers must stay true."""

import datetime
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from django.db import transaction

from campaign.aftermath.advancing import take_advance
from campaign.aftermath.exploring import roll_exploration, sell_wyrdstone
from campaign.aftermath.market.buying import buy
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.market.recruiting import dismiss, reinforce
from campaign.aftermath.market.stash import move_item, sell_item
from campaign.battles.access import sides_of
from campaign.battles.models import Battle, Side
from campaign.battles.states import Step
from campaign.history.careers import Career
from campaign.history.chapters import get_chapter_summaries
from campaign.history.flags import accept_flag, settle_flag
from campaign.history.records import build_journal_records, list_acts
from campaign.history.waiting import Resolution, resolve_flag
from campaign.history.warband_history import build_warband_history, get_gold_totals
from campaign.rules.dice import RandomDice
from campaign.rules.refusals import Refusal
from campaign.rules.warband.differences import differences
from campaign.rules.warband.limits import breaches, flags, raised_flags
from campaign.warbands.adjusting import FIGURES, Adjustment, adjust, grant
from campaign.warbands.consequences import list_consequences
from campaign.warbands.founding import hire
from campaign.warbands.models import Chapter, Entry, Line, Warband, Warrior
from campaign.warbands.rosters import ledger_of, ledgers_of, read_ledgers, roster_of, rosters_of
from campaign.warbands.undoing import plan_undo, undo
from scenarios.library.lookup import find_scenario
from scenarios.reports.correcting import (
    correct_battle,
    plan_correction,
    plan_void,
    restore_battle,
    void_battle,
)
from scenarios.reports.filing import log_battle
from scenarios.reports.inputs import build_battle_input
from tests.play import FIRST_NIGHT, make_warband, organiser_of
from tests.sweeps import one_in, slow
from wyrdledger.audit import audit
from wyrdledger.exchange.demo.random_battles import random_battle

SEEDS = range(2)
SCENARIOS = ("skirmish", "the-bridge", "escape-through-the-floods", "wyrdstone-hunt")
GOODS = ("Helmet", "Axe", "Shield", "Light Armour", "Bow")
UNDEAD = [
    ("Count", "Vampire", 1, []),
    ("Igor", "Dreg", 1, []),
    ("Ghouls", "Ghoul", 3, []),
    ("Shamblers", "Zombie", 3, []),
]


class Players:
    """Each act picks its own warband, warrior and dice. One that the rules refuse simply does not happen."""

    BATTLES = ("fight", "fight", "fight", "correct", "reframe", "void", "restore")
    UNDOABLE = (
        *("advance", "advance", "advance", "explore", "sell_shards", "buy", "resell", "stash", "hire", "reinforce"),
        *("engage", "dismiss", "adjust", "adjust", "grant", "answer_flag", "undo"),
    )

    def __init__(self, campaign, seed):
        self.campaign, self.random, self.by = campaign, Random(seed), organiser_of(campaign)
        self.warbands = [make_warband(campaign), make_warband(campaign, "The Pale", UNDEAD, list_slug="undead")]
        self.done = Counter()

    def act(self, among=(*BATTLES, *UNDOABLE, "resolve_waiting")):
        """Whether anything was done."""
        name, self.warband = self.pick(among), self.pick(self.warbands)
        self.roster, before = roster_of(self.warband), Entry.objects.latest("id")
        try:
            getattr(self, name)()
        except Refusal:
            assert Entry.objects.latest("id") == before
            return False
        self.done[name] += 1
        return Entry.objects.latest("id") != before

    def pick(self, options):
        if not (options := list(options)):
            raise Refusal("There is nothing to pick.")
        return self.random.choice(options)

    @property
    def dice(self):
        return RandomDice(self.random)

    @property
    def warrior(self):
        return self.pick(self.roster).id

    @property
    def chapter(self):
        return self.pick(self.warband.chapters.reverse()[:2])

    def battle(self, *states):
        return self.pick(self.campaign.battles.filter(state__in=states).order_by("id"))

    def telling(self, date=None):
        """Mostly after the last battle, and now and then a forgotten one."""
        days = 7 * self.campaign.battles.count() - self.pick((0, 0, 0, 10, 24))
        scenario = find_scenario(self.campaign.club_id, self.pick(SCENARIOS))
        return random_battle(
            self.campaign, self.warbands, scenario, date or FIRST_NIGHT + datetime.timedelta(days), self.random
        )

    def log(self, told):
        return log_battle(self.campaign, told, by=self.by, anyway=True)

    def fight(self):
        self.log(self.telling())

    def correct(self):
        battle = self.battle(Battle.State.PLAYED)
        # Made up from the rosters of the day before, so those whom the battle killed can be told of afresh.
        told = self.telling(battle.date - datetime.timedelta(1))
        self.mend(
            battle,
            correct_battle,
            plan_correction,
            replace(told, date=self.pick((battle.date, told.date))),
            anyway=True,
        )

    def reframe(self):
        """Its reports stay, and its date moves past other battles or its result is turned round."""
        battle = self.battle(Battle.State.PLAYED)
        told = build_battle_input(battle, sides_of(battle))
        moved = replace(told, date=told.date + datetime.timedelta(self.pick((-20, 20))))
        turned = replace(told, sides=tuple(replace(side, result=side.result.opposite) for side in told.sides))
        self.mend(battle, correct_battle, plan_correction, self.pick((moved, turned)), anyway=True)

    def void(self):
        self.mend(self.battle(Battle.State.PLAYED), void_battle, partial(plan_void, step=Step.VOID))

    def restore(self):
        self.mend(self.battle(Battle.State.VOID), restore_battle, partial(plan_void, step=Step.RESTORE))

    def mend(self, battle, use_case, plan, *args, **options):
        chapters = [side.chapter_id for side in sides_of(battle)]
        planning, act = (partial(each, battle, *args, by=self.by, **options) for each in (plan, use_case))
        self.as_previewed(lambda: planning().batch, act, chapters)

    def as_previewed(self, plan, act, chapters):
        """Its plan must save nothing, and show just what the act then does."""
        before, stored = read_ledgers(self.warbands), every_row()
        shown = {each.warband.pk: (each.then, each.today, each.flags) for each in list_consequences(plan(), chapters)}
        assert every_row() == stored
        act()
        for pk, after in read_ledgers(self.warbands).items():
            was, own = before[pk], [chapter for chapter in chapters if chapter in after.chapters]
            stays = own and was.timeline.places[own[0]] == after.timeline.places[own[0]]
            then = differences(was.until(own[0]).roster, after.until(own[0]).roster) if stays else []
            raised = [flag.message for flag in raised_flags(was.roster, after.roster)]
            assert shown.get(pk, ([], [], [])) == (then, differences(was.roster, after.roster), raised)

    def advance(self):
        take_advance(self.warband, self.pick(f.id for f in self.roster if f.advances_owed), self.dice, by=self.by)

    def explore(self):
        roll_exploration(self.chapter, self.dice, by=self.by)

    def sell_shards(self):
        sell_wyrdstone(self.chapter, self.dice, by=self.by, anyway=True)

    def buy(self):
        buy(self.warband, self.pick(GOODS), warrior=self.warrior, dice=self.dice, by=self.by, anyway=True)

    def resell(self):
        owner = self.roster[self.warrior]
        sell_item(
            self.warband, self.pick(sorted(owner.items)), warrior=owner.id, dice=self.dice, by=self.by, anyway=True
        )

    def stash(self):
        owner = self.roster[self.warrior]
        move_item(self.warband, self.pick(sorted(owner.items)), source=owner.id, by=self.by, anyway=True)

    def hire(self):
        hire(self.warband, self.pick(self.roster.list.units).name, "Recruit", by=self.by, anyway=True)

    def reinforce(self):
        reinforce(self.warband, self.pick(self.roster.groups).id, dice=self.dice, by=self.by, anyway=True)

    def engage(self):
        hire_hireling(
            self.warband, self.pick(("Warlock", "Ogre Bodyguard", "Elf Mage")), dice=self.dice, by=self.by, anyway=True
        )

    def dismiss(self):
        dismiss(self.warband, self.warrior, models=1, by=self.by, anyway=True)

    def adjust(self):
        change = Adjustment(self.pick(FIGURES), self.pick((-1, 1, 2)), "WS", self.pick(self.roster.everyone).id)
        adjust(self.warband, change, reason="House rule", by=self.by, anyway=True)

    def grant(self):
        grant(self.warbands, gold=40, hero_xp=1, group_xp=1, reason="Feast day", by=self.by, anyway=True)

    def answer_flag(self):
        flag = self.pick(flags(self.roster))
        self.pick((accept_flag, settle_flag))(self.warband, flag.key, flag.warrior, by=self.by)

    def resolve_waiting(self):
        group = self.pick(self.roster.problems)
        resolve_flag(self.warband, group.key, group.problem.warrior, self.pick(Resolution), by=self.by)

    def undo(self):
        offered = [record.reversible for record in build_journal_records(self.warband, list_acts(self.warband)[-8:])]
        entry = Entry.objects.get(pk=self.pick(filter(None, offered)))
        self.as_previewed(
            *(partial(each, entry, by=self.by, anyway=True) for each in (plan_undo, undo)), [entry.chapter_id]
        )

    def figures(self):
        """All that the rosters show, and the ratings stored for the league."""
        rosters = rosters_of(self.warbands).values()
        shown = [
            (list(map(undated, r.everyone)), r.balances, r.leader, r.battles, sorted(breaches(r), key=str))
            for r in rosters
        ]
        return shown, list(self.campaign.warbands.order_by("id").values_list("rating"))


def undated(fighter):
    """PostgreSQL does not reuse the id of a chapter that was rolled back."""
    return replace(fighter, leaving=fighter.leaving._replace(chapter=None))


def every_row():
    models = (Warband, Chapter, Warrior, Entry, Line, Battle, Side)
    return [list(model.objects.order_by("id").values_list()) for model in models]


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def history_adds_up(warband):
    ledger, chapters = ledger_of(warband), [chapter.id for chapter in get_chapter_summaries(warband)]
    assert list(ledger.chapters) == chapters
    for fighter in ledger.roster.everyone:
        life = Career(ledger, fighter.id).episodes()
        assert sum(episode.gained for episode in life) == life[-1].total == fighter.xp
        owed = sum(not advance.taken for episode in life for advance in episode.advances)
        assert owed == fighter.advances_owed or not fighter.models
    for start in (0, len(chapters) // 2):
        fortunes = build_warband_history(ledger, chapters[start:])
        ratings = [ledger.until(chapter).roster.rating for chapter in chapters[start:]]
        assert [stage.rating for stage in fortunes.stages] == ratings
        for fighter, brought, cells in fortunes.grid:
            assert brought + sum(cell.gained or 0 for cell in cells) == ledger.roster[fighter.id].xp
    assert sum(amount for _, amount in get_gold_totals(warband)) == ledger.roster.gold


@pytest.mark.parametrize("seed", slow(*SEEDS))
def test_previews_are_true_the_audit_is_clean_after_every_act_and_history_adds_up(campaign, seed):
    players = Players(campaign, seed)
    for _ in range(90):
        if players.act():
            assert audit() == []
            for pk, fresh in read_ledgers(players.warbands).items():
                kept = ledgers_of(players.warbands)[pk]
                assert (kept.timeline, kept.warriors, kept.roster) == (fresh.timeline, fresh.warriors, fresh.roster)
    assert len(players.done) >= 14
    for warband in players.warbands:
        history_adds_up(warband)


@pytest.mark.parametrize("seed", one_in(2, SEEDS))
def test_any_act_followed_by_its_undo_restores_every_figure(campaign, seed):
    players = Players(campaign, seed)
    for _ in range(12):
        before = players.figures()
        battle = players.log(players.telling())
        after = players.figures()
        void_battle(battle, by=players.by)
        assert players.figures() == before
        restore_battle(battle, by=players.by)
        for _ in range(5):
            assert players.figures() == after
            if players.act(Players.UNDOABLE):
                before, after = after, players.figures()
                done = Entry.objects.filter(replanned="").latest("id")
                undo(done, by=players.by, anyway=True)
                assert players.figures() == before
                undo(done.reversed_by, by=players.by, anyway=True)
    assert len(players.done) >= 10


@pytest.mark.parametrize("seed", slow(*SEEDS))
def test_logging_wrongly_and_correcting_at_once_equals_logging_rightly(campaign, seed):
    players = Players(campaign, seed)

    def outcome(battle):
        sides = [(side.warband, side.result, side.role, side.rating, side.report_data) for side in sides_of(battle)]
        return players.figures(), battle.date, battle.terms, sides

    for _ in range(10):
        wrong, right = players.telling(), players.telling()
        with taken_back():
            battle = players.log(wrong)
            correct_battle(battle, right, by=players.by, anyway=True)
            corrected = outcome(battle)
        assert corrected == outcome(players.log(right))
        for _ in range(4):
            players.act()
