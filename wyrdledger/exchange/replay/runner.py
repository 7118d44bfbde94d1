"""Playing a campaign file: its warbands are founded, then its battles logged in the order written."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from campaign.battles.access import sides_of
from campaign.battles.models import Battle
from campaign.clubs.house import set_house_rules
from campaign.clubs.models import Campaign, Member
from campaign.rules.documents import KeyPath
from campaign.rules.names import look_up, normalise_name
from campaign.rules.refusals import Refusal
from campaign.rules.warband.limits import breaches, flags
from campaign.warbands.founding import enrol, found_warband
from campaign.warbands.managing import choose_skill_table
from campaign.warbands.models import Entry, Warband
from campaign.warbands.rosters import roster_of, rosters_of
from campaign.web.clock import club_today
from league.rules.formats import PairingMethod
from league.seasons.rounds import add_round
from league.seasons.seasons import set_scoring
from scenarios.library.lookup import get_scenarios
from scenarios.library.writing import add_scenario
from scenarios.reports.correcting import correct_battle, restore_battle, void_battle
from scenarios.reports.filing import log_battle
from scenarios.rules.scenario import Scenario
from wyrdledger.exchange.players import get_or_add_player
from wyrdledger.exchange.replay.battle_builder import BattleBuilder, read_dates
from wyrdledger.exchange.replay.format import CampaignFile, FileBattle, FileWarband
from wyrdledger.exchange.replay.places import at_place
from wyrdledger.exchange.replay.warband_actions import WarbandActions
from wyrdledger.progress import Progress


@dataclass
class CampaignRunner:
    """Plays a campaign file into a campaign.

    The file's word stands, so every use case is told "do it anyway" and the rules bent become warnings.
    """

    campaign: Campaign
    by: Member
    warnings: list[tuple[KeyPath, str]] = field(default_factory=list)
    warbands: dict[str, Warband] = field(default_factory=dict)
    battles: dict[str, int] = field(default_factory=dict)  # by the file's id
    scenarios: dict[str, Scenario] = field(default_factory=dict)  # the file's own, by normalised slug and name
    last_entry: int = 0
    breached_at: dict[tuple[int, str, int | None], KeyPath] = field(default_factory=dict)  # by warband, key, warrior

    def play(self, file: CampaignFile, progress: Progress) -> None:
        self.set_up_campaign(file)
        dates = read_dates(file, {("battles", n, "date"): battle.date for n, battle in enumerate(file.battles)})
        for number, date in enumerate(read_dates(file, {("rounds", n): text for n, text in enumerate(file.rounds)})):
            with at_place("rounds", number):
                add_round(self.campaign, date, by=self.by, method=PairingMethod.FREE_PLAY)
        first_day = min(filter(None, dates), default=club_today())
        for number, warband in enumerate(file.warbands):
            self.found(warband, first_day, ("warbands", number))
        builder = BattleBuilder(self.campaign, self.warbands, self.scenarios, first_day)
        for number, (battle, date) in enumerate(zip(file.battles, dates, strict=True)):
            with at_place("battles", number):
                self.play_battle(builder, battle, date, ("battles", number))
            progress("Playing battle", number + 1, len(dates))
        self.warn_of_flags()

    def set_up_campaign(self, file: CampaignFile) -> None:
        with at_place("scoring"):
            set_scoring(self.campaign, file.scoring, by=self.by)
        with at_place("tie_breaks"):
            set_scoring(self.campaign, tie_breaks=file.tie_breaks, by=self.by)
        with at_place("house_rules"):
            set_house_rules(self.campaign, file.house_rules, by=self.by)
        for number, scenario in enumerate(file.scenarios):
            with at_place("scenarios", number):
                stored = self.get_or_add_scenario(scenario)
            self.scenarios |= {normalise_name(name): stored for name in (scenario.slug, scenario.name)}

    def get_or_add_scenario(self, scenario: Scenario) -> Scenario:
        """The library's copy of a scenario, which has a slug of the library's choosing."""
        library = get_scenarios(self.campaign.club_id).values()
        copies = (each for each in library if each.model_copy(update={"slug": scenario.slug}) == scenario)
        return next(copies, None) or add_scenario(scenario, by=self.by)

    def found(self, given: FileWarband, date: datetime.date, place: KeyPath) -> Warband:
        with at_place(*place, "type"):
            warband_list = self.campaign.ruleset.book.find_list(given.type)
        with self.step(*place):
            if any(name.casefold() == given.name.casefold() for name in self.warbands):
                raise Refusal(f"Two warbands are called {given.name}.", field="name")
            owner = get_or_add_player(given.player, by=self.by)
            warband = found_warband(
                self.campaign, given.name, warband_list, by=self.by, owner=owner, date=date, anyway=True
            )
        if given.skill_table:
            with at_place(*place, "skill_table"):
                choose_skill_table(warband, given.skill_table, by=self.by)
        actions = WarbandActions(warband, self.by, self.step)
        for number, recruit in enumerate(given.warriors):
            actions.hire_recruit(recruit, (*place, "warriors", number), is_founding=True)
        for number, hireling in enumerate(given.hirelings):
            actions.engage(hireling, (*place, "hirelings", number))
        with self.step(*place):
            enrol(warband, by=self.by, anyway=True)
        self.warbands[warband.name] = warband
        return warband

    def play_battle(
        self, builder: BattleBuilder, given: FileBattle, date: datetime.date | None, place: KeyPath
    ) -> None:
        battle = self.get_earlier_battle(given, place)
        if battle and battle.state == Battle.State.VOID and (given.sides or not given.void):
            restore_battle(battle, by=self.by, is_rematch=True)
        if given.sides:
            sides = sides_of(battle) if battle else []
            with self.step(*place), builder.building(given, date, place, battle, sides) as battle_input:
                if battle:
                    correct_battle(battle, battle_input, by=self.by, anyway=True)
                else:
                    battle = log_battle(self.campaign, battle_input, by=self.by, reference=given.id, anyway=True)
            if given.id:
                self.battles[given.key] = battle.pk
            for number, side in enumerate(given.sides):
                if side.after and (warband := battle_input.sides[number].warband):
                    chapter = warband.chapters.get(side__battle=battle)
                    WarbandActions(warband, self.by, self.step).play(
                        side.after, chapter, (*place, "sides", number, "after")
                    )
        if battle and given.void and battle.state != Battle.State.VOID:
            void_battle(battle, by=self.by)

    def get_earlier_battle(self, given: FileBattle, place: KeyPath) -> Battle | None:
        """The battle that this one corrects or voids."""
        if not given.sides and (given.void is None or not given.id):
            raise Refusal('A battle needs its "sides"; to void one, give its "id" and "void: true".')
        if given.key not in self.battles and given.sides:
            return None
        with at_place(*place, "id"):
            battle = Battle.objects.get(pk=look_up(given.key, self.battles, "id of an earlier battle:"))
        battle.campaign = self.campaign
        return battle

    @contextmanager
    def step(self, *place: str | int) -> Iterator[None]:
        """Wraps one action, giving this place to its refusal or to the rules that it bends."""
        with at_place(*place):
            yield
        since = Entry.objects.filter(pk__gt=self.last_entry, warband__campaign=self.campaign).order_by("pk")
        for entry, warband, rules in since.values_list("pk", "warband", "rules_bent"):
            self.last_entry = entry
            if rules:
                self.note_rules(Warband.objects.get(pk=warband), rules, place)

    def note_rules(self, warband: Warband, rules: list[str], place: KeyPath) -> None:
        """A roster's breach may be mended further on, so only its place is kept. Any other rule is a warning."""
        standing = {breach.message: breach for breach in breaches(roster_of(warband))}
        for rule in rules:
            if breach := standing.get(rule):
                self.breached_at.setdefault((warband.pk, breach.key, breach.warrior), place)
            else:
                self.warnings.append((place, rule))

    def warn_of_flags(self) -> None:
        """Adds a warning for each flag on the finished rosters, at the step that first raised it if there is one."""
        rosters = rosters_of(list(Warband.objects.filter(campaign=self.campaign)))
        for number, warband in enumerate(self.warbands.values()):
            for flag in flags(rosters[warband.pk]):
                place = self.breached_at.get((warband.pk, flag.key, flag.warrior), ("warbands", number))
                self.warnings.append((place, flag.message))
