"""Plays the site that this folder's fixtures hold. It runs only at commit 51ad0ec, and is kept as the record of method.

Leave its imports as they are when modules move. docs/stored-data.md says how it is run.
"""

import datetime
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

import yaml
from django.apps import apps
from django.conf import settings
from django.contrib.sessions.models import Session
from django.test import Client, override_settings

from campaign.aftermath import advancing, captives, leaders, wounds
from campaign.aftermath.market import buying, hiring, recruiting, searching, stash
from campaign.battles.access import sides_of
from campaign.battles.recounting import recount
from campaign.clubs import accounts, house, links, members
from campaign.clubs.clubs import found_club, start_campaign
from campaign.glossary.wordings import reword
from campaign.history.flags import accept_flag
from campaign.history.stories import tell_story
from campaign.rules.accounts import Account
from campaign.rules.book.lists import find_list
from campaign.rules.dice import RandomDice
from campaign.rules.reports import Result
from campaign.rules.warband.limits import flags
from campaign.warbands import founding, keeping
from campaign.warbands.adjusting import Adjustment, adjust, grant
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Entry, Line
from campaign.warbands.rosters import roster_of
from campaign.warbands.undoing import undo
from league.news import announcing, challenging, holdings, posting, public
from league.news.models import Post, Webhook
from league.seasons import attendance, closing, entrants, pairing, rounds, seasons, seating
from scenarios.library.writing import add_scenario, attach, remove_scenario
from scenarios.reports import correcting, disputes
from scenarios.reports.filing import log_battle
from scenarios.reports.telling import told_of
from scenarios.rules.scenario import STANDARD_AWARDS, Scenario
from tests.pages import submit
from tests.play import did, fight, fighter, guest, muster, side, telling, unfiled
from tests.table import Players
from tests.wyrdledger.exchange.samples import BATTLES, PRINT_PAGE, TOOLHEIM, imported
from wyrdledger.api.tokens import make_token
from wyrdledger.exchange.demo.keeping import Keeper
from wyrdledger.exchange.imports.importing import receive
from wyrdledger.exchange.imports.readers.recognising import recognise
from wyrdledger.exchange.imports.undoing import undo_import

HERE = Path(__file__).parent
FACTS = yaml.safe_load((HERE / "site.yaml").read_text(encoding="utf-8"))
RANDOM = Random(1999)

FERRYMEN = [
    ("Odo", "Mercenary Captain", 1, ["Sword", "Helmet"]),
    ("Brida", "Champion", 1, ["Sword", "Pistol"]),
    ("Pim", "Youngblood", 1, ["Club"]),
    ("Wendel", "Youngblood", 1, ["Axe"]),
    ("Oars", "Warrior", 4, ["Axe"]),
    ("Lookouts", "Marksman", 2, ["Crossbow"]),
]
COLD_GUESTS = [
    ("Ilse", "Vampire", 1, ["Sword"]),
    ("Quill", "Necromancer", 1, ["Bow"]),
    ("Mumbles", "Dreg", 1, ["Club"]),
    ("Feet", "Zombie", 3, []),
    ("Cousins", "Ghoul", 2, []),
]
CHOIR = [
    ("Malachai", "Magister", 1, ["Sword"]),
    ("Dieter", "Possessed", 1, ["Great Claw", "Cloven Hoofs"]),
    ("Żaneta", "Mutant", 1, ["Tentacle", "Club"]),
    ("Tenors", "Brethren", 3, ["Club"]),
]
CATCHERS = [
    ("Nan", "Master Catcher", 1, ["Catching Pole", "Helmet"]),
    ("Lads", "Catcher", 3, ["Sling"]),
    ("Terriers", "Terrier", 2, []),
]
A_FEW = [("Ulric", "Mercenary Captain", 1, ["Sword"]), ("Pack", "Warrior", 2, [])]


class Clock(datetime.datetime):
    """Django's clock, so that the story is dated in the past and no figure hangs on the day it is read."""

    moment = datetime.datetime(2026, 4, 1, 19, tzinfo=datetime.UTC)

    @classmethod
    def now(cls, tz=None):
        cls.moment += datetime.timedelta(seconds=7, microseconds=1234)
        return cls.moment


def next_week():
    Clock.moment += datetime.timedelta(weeks=1)
    return today()


def today():
    return Clock.moment.date()


def dice(*told):
    return RandomDice(RANDOM, told)


def who(warband, name):
    return fighter(warband, name).id


def account(name):
    password = FACTS["password"]
    return accounts.open_account(accounts.new_account(name, password), password)


class Story:
    def found_the_club(self):
        self.by = by = found_club("The Cellar Club", "Maren", account("Maren"))
        self.tomasz, self.priya, self.noor = (
            members.join(by.club_id, account(name), name) for name in ("Tomasz", "Priya", "Noor")
        )
        self.lucja = members.add_guest("Łucja", by=by)
        links.vouch_for(self.lucja, by=by)
        self.campaign = campaign = start_campaign("Thaw League", by=by)
        house.set_house_rules(campaign, {"starting_gold": 600, "resale_rounds_up": True}, by=by)
        house.set_price(campaign, "Light Armour", 15, by=by)
        campaign.refresh_from_db()
        reword(by.club_id, "Fear", "Test your nerve before you charge it.", by=by)
        reword(by.club_id, "Catching Pole", "A noose on a stick.", by=by)
        bell = {"key": "bell", "label": "Rang the bell", "xp": 2, "trigger": "deed", "who": ["hero"]}
        loot = {"kind": "item", "item": "Bell Clapper", "amount": 1, "if": "Did you reach the loft?"}
        belfry = Scenario(slug="new", name="The Belfry", awards=[*STANDARD_AWARDS, bell], rewards=[loot])
        attach(add_scenario(belfry, by=self.tomasz).slug, "", "The stair takes one model at a time.", by=self.tomasz)
        attach("skirmish", "https://example.org/skirmish", "We play it on a small table.", by=by)
        remove_scenario(add_scenario(Scenario(slug="new", name="Washday", awards=STANDARD_AWARDS), by=by).slug, by=by)

    def found_the_warbands(self):
        campaign, by = self.campaign, self.by
        self.ferry = muster(campaign, "Ferrymen", FERRYMEN, owner=by)
        self.cold = muster(campaign, "Cold Guests", COLD_GUESTS, list_slug="undead", owner=self.tomasz)
        self.choir = muster(campaign, "Chór Łodzi", CHOIR, list_slug="cult-of-the-possessed", owner=self.lucja)
        self.rats = muster(campaign, "Drain Wardens", CATCHERS, list_slug="rat-catchers", owner=self.priya)
        self.lamps = imported(campaign, TOOLHEIM, self.noor).warband
        self.everyone = [self.ferry, self.cold, self.choir, self.rats, self.lamps]
        for warband in (self.cold, self.choir):
            Keeper(warband, by, RANDOM).learn_spells()
        draft = founding.found_warband(campaign, "Next Year’s Sisters", find_list("sisters-of-sigmar"), by=by)
        founding.hire(draft, "Sigmarite Matriarch", "Walburga", by=by)
        founding.withdraw(draft, founding.hire(draft, "Augur", "Odilia", by=by), by=by)

    def recover(self, battle, *warbands):
        for warband in warbands:
            Keeper(warband, self.by, RANDOM).after_battle(battle.sides.get(warband=warband).chapter)

    def lay_round(self, *tables, **options):
        round = rounds.add_round(self.campaign, next_week(), by=self.by, **options)
        attendance.check_in(self.campaign, today(), [each for table in tables for each in table], by=self.by)
        laid = [seating.add_table(round, table, by=self.by) for table in tables]
        pairing.publish_round(round, by=self.by)
        for table in laid:
            table.refresh_from_db()
        return laid

    def at(self, table, *sides, scenario="skirmish"):
        told = telling(*sides, scenario=scenario, date=today())
        return log_battle(self.campaign, told, by=self.by, planned=table.battle, anyway=True)

    def first_night(self):
        """Injuries, a ransom, a promotion, and a bye."""
        ferry, cold, choir, rats, by = self.ferry, self.cold, self.choir, self.rats, self.by
        seasons.describe_season(self.campaign, "Spring", by=by, starts=today(), gives_byes=True)
        seasons.set_scoring(self.campaign, {"bye": 2, "leader_bonus": 1, "bonuses": {"Fully painted": 1}}, by=by)
        grant([ferry, rats], reason="Feast day", gold=40, group_xp=1, by=by)
        one, two, _ = self.lay_round([ferry, cold], [choir, rats], [self.lamps], scenario="skirmish")
        self.first = self.at(
            one,
            side(ferry, "won", Odo=did(enemies=2), Brida=did(61), Pim=did(22), Oars=did(1, 5, out=2)),
            side(cold, "lost", Ilse=did(enemies=3), Mumbles=did(34), Feet=did(2)),
        )
        disputes.confirm(self.first, cold, by=self.tomasz)
        captives.demand_ransom(ferry, who(ferry, "Brida"), 25, by=self.tomasz)
        captives.pay_ransom(ferry, who(ferry, "Brida"), 25, by=by)
        advancing.take_advance(ferry, who(ferry, "Oars"), dice(11), by=by, hero_name="Jost")
        buying.buy(ferry, "Light Armour", warrior=who(ferry, "Jost"), by=by)
        buying.buy(ferry, "Shield", warrior=who(ferry, "Oars"), by=by)
        hiring.engage(ferry, "Warlock", name="Madame Sulphur", by=by, dice=dice())
        assert searching.search(ferry, who(ferry, "Odo"), "Lucky Charm", by=by, dice=dice(11))
        buying.buy(ferry, "Lucky Charm", warrior=who(ferry, "Odo"), by=by, dice=dice())
        self.recover(self.first, ferry, cold)
        battle = self.at(two, side(choir, "draw", Dieter=did(enemies=2)), side(rats, "draw", Lads=did(4), Nan=did(66)))
        self.recover(battle, choir, rats)

    def second_night(self):
        """The club's own scenario with its reward, a captive sold, a forfeit, a correction, and the season's close."""
        ferry, choir, by = self.ferry, self.choir, self.by
        one, two, _ = self.lay_round([ferry, choir], [self.rats, self.lamps], [self.cold], title="Bell night")
        seating.forfeit(two, self.lamps, by=by)
        tallies = {"Jost": did(enemies=1, deeds={"bell": 1}), "Wendel": did(61), "Pim": did(12)}
        lost = side(choir, "lost", Malachai=did(enemies=1, other_award=1, other_reason="Sang throughout"))
        battle = self.at(one, side(ferry, "won", **tallies), lost, scenario="the-belfry")
        captives.keep_for_good(ferry, who(ferry, "Wendel"), "sell", dice(4), by=by)
        self.recover(battle, ferry, choir)
        told = told_of(battle, sides_of(battle))
        report = battle.sides.get(warband=ferry).report
        odo = {who(ferry, "Odo"): report.warriors[who(ferry, "Odo")].model_copy(update={"enemies": 2})}
        report = report.model_copy(update={"warriors": report.warriors | odo, "took_out_leader": True})
        assert correcting.correct_battle(battle, told.with_side(ferry, report=report), by=by, anyway=True)
        recount(battle.sides.get(warband=ferry), "We took the stair **two at a time**.", by=by)
        tell_story(ferry.warriors.get(name="Pim"), "He ran away to the river.", "He never learnt to swim.", by=by)
        entrants.give_points(self.campaign, [choir], "Fully painted", by=by, date=today())
        closing.close_season(self.campaign, by=by, date=today())

    def between_seasons(self):
        """Changes by hand, and acts undone and redone."""
        ferry, cold, by = self.ferry, self.cold, self.by
        closing.start_season(self.campaign, "Summer", by=by, starts=next_week())
        odo = who(ferry, "Odo")
        gifts = [Adjustment(Account.SKILL, 1, "Step Aside", odo), Adjustment(Account.SKILL, 1, "Knows the tides", odo)]
        gifts += [Adjustment(Account.CONDITION, 1, "Afraid of geese", odo), Adjustment(Account.GOLD, 120)]
        gifts += [Adjustment(Account.EXPERIENCE, 2, warrior=odo), Adjustment(Account.CHARACTERISTIC, 1, "I", odo)]
        adjust(ferry, *gifts, reason="Agreed at the bar", by=by, anyway=True)
        adjust(cold, Adjustment(Account.SPELL, 1, "Candle Trick", who(cold, "Quill")), reason="Home-made", by=by)
        buying.buy_own(ferry, "Ferryman’s Lantern", 7, warrior=odo, by=by)
        buying.buy(ferry, "Spear", quantity=2, by=by)
        stash.sell(ferry, "Spear", by=by)
        stash.move(ferry, "Pistol", source=who(ferry, "Brida"), by=by)
        buying.buy(ferry, "Halberd", by=by)
        undo(ferry.entries.latest("pk"), by=by)
        buying.buy(ferry, "Bow", by=by)
        undo(ferry.entries.latest("pk"), by=by)
        undo(ferry.entries.latest("pk"), by=by)
        recruiting.reinforce(ferry, who(ferry, "Lookouts"), by=by, dice=dice(12), anyway=True)
        recruiting.dismiss(cold, who(cold, "Cousins"), models=1, by=self.tomasz)
        beast = cold.list.unit("Ghoul").model_copy(update={"name": "Bog Lurker", "cost": 900})
        founding.hire(cold, beast, "Old Damp", by=self.tomasz, anyway=True)
        flag = flags(roster_of(cold))[0]
        accept_flag(cold, flag.key, flag.warrior, by=by)
        keeping.write_note(ferry, odo, "Owes the Guild a boat.", by=by)
        keeping.rename_warrior(cold, who(cold, "Mumbles"), "Mumbles the Lesser", by=self.tomasz)

    def third_night(self):
        """A multiplayer battle with stakes, a leader's death, a captive still held, and both kinds of void."""
        ferry, cold, choir, rats, by = self.ferry, self.cold, self.choir, self.rats, self.by
        scoring = seasons.season_of(self.campaign).scoring_settings | {"holding": 1, "multiplayer_win": 4}
        seasons.set_scoring(self.campaign, scoring, ["wins", "enemies_out_of_action", "rating"], by=by)
        self.mill = holdings.name_prize(self.campaign, "The Old Mill", "It grinds by itself.", is_holding=True, by=by)
        favour = holdings.name_prize(self.campaign, "Guild favour", is_holding=False, by=by)
        holdings.hand_holding(self.mill, cold, "Drawn by lot", by=by)
        holdings.add_to_counter(favour, rats, 3, "Cleared the drains", by=by)
        one, two = self.lay_round([ferry, cold, choir], [rats, self.lamps], scenario="wyrdstone-hunt")
        holdings.stake(self.mill, one.battle, by=by)
        holdings.stake(favour, one.battle, 2, 1, by=by)
        battle = self.at(
            one,
            side(ferry, "won", Jost=did(enemies=2), Brida=did(35, 3)),
            side(cold, "lost", Ilse=did(65, enemies=1)),
            side(choir, "lost", Malachai=did(11)),
            scenario="wyrdstone-hunt",
        )
        wounds.fight_in_pit(cold, who(cold, "Ilse"), dice("won"), by=self.tomasz)
        self.recover(battle, choir)
        leaders.appoint(choir, who(choir, "Morcha"), by=by, anyway=True)
        battle = self.at(two, side(rats, "lost", Nan=did(61)), side(self.lamps, "won", Cull=did(enemies=1)))
        captives.demand_ransom(rats, who(rats, "Nan"), 35, by=self.noor)
        correcting.void_battle(battle, by=by)
        correcting.restore_battle(battle, by=by)
        mistake = fight(side(cold, "won", Quill=did(13)), guest("lost", 90), date=today(), anyway=True)
        correcting.void_battle(mistake, by=by)

    def fourth_night(self):
        """Disputes, a battle logged late, a friendly, the news, and a game that is still going."""
        ferry, cold, choir, campaign, by = self.ferry, self.cold, self.choir, self.campaign, self.by
        late = next_week() - datetime.timedelta(days=9)
        settled = fight(side(self.lamps, "won"), unfiled(cold, "lost"), date=late, by=self.noor, anyway=True)
        disputes.dispute(settled, cold, Result.DRAW, "Time was called.", by=self.tomasz)
        disputes.settle(settled, {each.pk: Result.DRAW for each in sides_of(settled)}, by=by, anyway=True)
        disputed = fight(side(choir, "won"), unfiled(cold, "lost"), date=today(), anyway=True)
        disputes.dispute(disputed, cold, Result.WON, "They had routed already.", by=self.tomasz)
        friendly = replace(telling(side(self.lamps, "lost"), guest("won", 240), date=today()), is_friendly=True)
        log_battle(campaign, friendly, by=self.noor, anyway=True)
        entrants.give_points(campaign, [cold], "Late again", -1, by=by, date=today())
        entrants.withdraw(self.lamps, by=by)
        soon = today() + datetime.timedelta(weeks=1)
        round = rounds.add_round(campaign, soon, by=by, method="closest_rating", title="Midsummer")
        attendance.answer(self.rats, soon, "away", by=self.priya)
        attendance.check_in(campaign, soon, [ferry, choir], by=by)
        pairing.pair_round(round, by=by)
        posting.pin_notice(campaign, "We start at seven, upstairs.", by=by)
        posting.write(Post(campaign=campaign), "The river has thawed", "The ferry runs *again*.", by=by)
        posting.write(Post(campaign=campaign), "Midsummer briefing", "Bring ruins.", round=round, by=by)
        posting.write(Post(campaign=campaign), "Subs are due", "Pay the treasurer.", is_private=True, by=by)
        posting.write(Post(campaign=campaign), "Half a thought", "Not yet.", is_draft=True, by=by)
        posting.write(Post(campaign=campaign, kind=Post.Kind.PAGE), "The story so far", "Five came in.", by=by)
        dare = challenging.challenge(cold, ferry, soon, prize=self.mill, taunt="Give back our mill.", by=self.tomasz)
        challenging.accept(dare, by=by)
        challenging.decline(challenging.challenge(choir, self.rats, soon, taunt="Squeak.", by=by), by=self.priya)
        rot = Adjustment(Account.CONDITION, 1, "Nurgle's Rot", who(ferry, "Odo"))
        adjust(ferry, rot, reason="Caught in the drains", by=by)
        game = Players("the-bridge", choir, ferry)
        game.answer(4, 4)
        game.turns(2)

    def bring_in_old_records(self):
        campaign = start_campaign("Old Records", by=self.by)
        imported(campaign, BATTLES, self.by)
        imported(campaign, PRINT_PAGE, self.by)
        imported(campaign, BATTLES, self.by, {"Who is quiet-otter?": "Stash"})
        keeping.retire(campaign.warbands.get(name="Ditch Rats"), by=self.by)
        undo_import(imported(campaign, TOOLHEIM, self.tomasz, {"Name": "Wrong File"}), by=self.tomasz)
        receive(campaign, recognise(TOOLHEIM.encode()), "waiting.yml", by=self.tomasz)
        keeping.rename_warband(campaign.warbands.get(name="Grey Lanterns"), "First Lanterns", by=self.by)

    def found_another_club(self):
        by = found_club("The Attic Club", "Maren", self.by.user)
        campaign = start_campaign("Attic Nights", by=by)
        wolves = muster(campaign, "Wolves", A_FEW, list_slug="middenheimers", owner=by)
        battle = {"scenario": "skirmish", "date": str(today()), "sides": [{"guest": "Visitors", "result": "lost"}]}
        battle["sides"].append({"warband_id": wolves.pk, "result": "won", "report": {}})
        # The token itself is thrown away, so nobody can use it.
        headers = {"Authorization": f"Bearer {make_token(by.user, 'Results bot')}", "Idempotency-Key": "first"}
        answer = Client().post(f"/api/v1/campaigns/{campaign.pk}/battles", battle, "application/json", headers=headers)
        assert answer.status_code < 300, answer.text

    def come_and_go(self):
        """Sharing, a member who leaves, a wrong password, and a phone that stays signed in."""
        public.open_to_the_public(self.campaign, by=self.by)
        announcing.connect(self.campaign, "https://discord.com/api/webhooks/1/not-a-real-webhook", by=self.by)
        # As if Discord had disowned it, so that no site made from these files ever calls out.
        Webhook.objects.update(is_stopped=True)
        members.remove(self.noor, by=self.noor)
        submit(Client(), "/sign-in/", username="Nobody", password="wrong")
        phone = Client()
        assert submit(phone, "/sign-in/", username="Maren", password=FACTS["password"]).status_code == 302
        assert submit(phone, f"/clubs/{self.by.club_id}/guests/new/", name="Yusuf").status_code == 302
        # Under the key that site.yaml names, and with no end, so that the tests can use it in any year.
        key = FACTS["cookies"][settings.SESSION_COOKIE_NAME]
        Session.objects.update(session_key=key, expire_date=datetime.datetime(2999, 1, 1, tzinfo=datetime.UTC))


def main():
    story = Story()
    with patch("django.utils.timezone.datetime", Clock), override_settings(ALLOWED_HOSTS=["testserver"]):
        story.found_the_club()
        story.found_the_warbands()
        story.first_night()
        story.second_night()
        story.between_seasons()
        story.third_night()
        story.fourth_night()
        story.bring_in_old_records()
        story.found_another_club()
        story.come_and_go()
    empty = [each._meta.label for each in apps.get_models(include_auto_created=True) if not each.objects.exists()]
    # The libraries bring tables that Wyrdledger never writes to.
    assert not [label for label in empty if not label.startswith(("auth.", "axes.", "contenttypes."))], empty
    assert set(Entry.objects.values_list("kind", flat=True)) == set(EntryKind)
    assert set(Line.objects.values_list("account", flat=True)) == set(Account)
