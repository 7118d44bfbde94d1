"""The outcome of a step after the battle, with the effects that only items, skills and hirelings have."""

from collections.abc import Callable
from dataclasses import dataclass, field

from campaign.rules.aftermath.injured_hero import InjuredHero, Injuries
from campaign.rules.aftermath.injuries import roll_injuries
from campaign.rules.aftermath.interpreter import holder_of, pick_fighter
from campaign.rules.aftermath.serious_injuries import SeriousInjuries
from campaign.rules.aftermath.table_outcome import TableOutcome
from campaign.rules.book.equipment import ADDICTED
from campaign.rules.dice import about
from campaign.rules.reports import Report
from campaign.rules.tables.effects import Terms
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.words import counted


@dataclass
class StepOutcome(TableOutcome):
    """Applies the results of a post-battle step, which can also injure warriors and bring new ones."""

    recruits: list[str] = field(default_factory=list)  # the type of each free warrior

    def on_lose_gold(self, amount: int | str, cause: Effect) -> None:
        self.on_gold(-self.amount(amount, f"{cause.label}: {amount} gc lost", cause, "effect.gold-lost"), cause)

    def on_lose_item(self, _: bool, cause: Effect) -> None:
        if holder_of(cause).items.get(cause.source, 0) > 0:
            self.changes.append(cause.used_up("Lost after the battle"))
        self.words.append(f"{cause.label} lost")

    def on_another_hero(self, terms: Terms, cause: Effect) -> None:
        if others := [hero for hero in self.roster.heroes if hero is not cause.holder and not hero.is_captive]:
            why, purpose = f"{cause.source}: which Hero?", about("effect.another-hero", cause.source)
            self.follow(terms, cause._replace(holder=pick_fighter(why, others, self.dice, purpose=purpose)))

    def on_addicted(self, _: bool, cause: Effect) -> None:
        self.on_gains_rule(ADDICTED + cause.source, cause)

    def on_serious_injury(self, _: bool, cause: Effect) -> None:
        self.injure(holder_of(cause), SeriousInjuries.roll)

    def on_out_of_action(self, _: bool, cause: Effect) -> None:
        if (holder := holder_of(cause)) in self.present:
            self.take_out_of_action(holder, 1, holder.label, Report())

    def take_out_of_action(self, fighter: Fighter, models: int, heading: str, report: Report) -> None:
        """Rolls injuries for that many of his models, and words them under that heading."""
        hurt = Injuries(self.changes)
        roll_injuries(self.roster, fighter, models, self.dice, house=self.house, into=hurt, report=report)
        self.words.append(f"{heading}: {', '.join(hurt.words)}")

    def injure(self, hero: Fighter, read: Callable[[SeriousInjuries], None]) -> None:
        wounded = InjuredHero(hero, self.house, Injuries(self.changes))
        read(SeriousInjuries(self.roster, wounded, self.dice))
        self.words.append(f"{hero.label}: {', '.join(wounded.injuries.words)}")

    def on_lose_warrior(self, _: str, cause: Effect) -> None:
        if own := (*self.roster.heroes, *self.roster.groups):
            greenest = [fighter for fighter in own if fighter.xp == min(each.xp for each in own)]
            why, purpose = f"{cause.label}: who is lost?", about("effect.warrior-lost", cause.source)
            self.on_dies(True, cause._replace(holder=pick_fighter(why, greenest, self.dice, purpose=purpose)))

    def on_extra_warrior(self, unit: str, cause: Effect) -> None:
        why = f"{cause.label}: how many"
        self.recruits += [unit] * self.amount(cause.terms.get("quantity", 1), why, cause, "effect.recruits")

    def on_rare_as_common(self, count: int, cause: Effect) -> None:
        self.words.append(f"{counted(count, 'rare item')} may be bought without a search: use Do it anyway")

    def on_ambushed_by(self, amount: int | str, cause: Effect) -> None:
        self.words.append(f"{cause.label} is ambushed by {amount} brigands: fight it out, then adjust by hand")
