"""Reading the Heroes' Serious Injuries chart, and the procedures that its results name."""

from collections.abc import Callable, Sequence

from campaign.rules.accounts import BLIND_EYE, CAPTURED, OWES_PIT_FIGHT, Account, Change, Fate
from campaign.rules.aftermath.injured_hero import InjuredHero
from campaign.rules.aftermath.participation import tallies_of_unit
from campaign.rules.aftermath.second_chances import SecondChances
from campaign.rules.aftermath.table_outcome import TableOutcome
from campaign.rules.dice import Dice, Option, about
from campaign.rules.maps.benefits import giver_of
from campaign.rules.reports import RIVAL, Opponent, Report
from campaign.rules.tables.effects import Terms
from campaign.rules.tables.table import HERO_INJURIES, DiceTable, TableResult
from campaign.rules.warband.effects import effects_of, result_on
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster

OLD_BATTLE_WOUND = "Old Battle Wound"
DEEP_WOUND = "Deep Wound"
CAPTOR = "captor"  # a step of the captive's; its amount is the captor's place among the other sides, from 1
HIGHEST_IN_THE_PITS = 35

_HATED = ("the warrior of {} who took him out",) * 3 + ("the leader of {}", "{}", "every warband like {}")
_ENEMY = "the enemy warband"
_NOBODY = "nobody"  # who took him out
_PIT_FIGHT = (Option("won", "Won"), Option("lost", "Lost"))


def counts_among_several(result: TableResult) -> bool:
    """Whether a result can be one of Multiple Injuries. Death, capture and more of them are rolled again."""
    effects = (result.effects, *result.effects.get("all", ()))
    return not any("dies" in each or each.get("procedure") in ("multiple injuries", "captured") for each in effects)


class SeriousInjuries(TableOutcome):
    """Rolls on the Serious Injuries chart for one Hero, and applies each result to `wounded`.

    The effects that the chart shares with other tables take account here of the injuries rolled before them.
    """

    def __init__(
        self,
        roster: Roster,
        wounded: InjuredHero,
        dice: Dice,
        rivals: Sequence[Opponent] = (),
        report: Report | None = None,
    ) -> None:
        super().__init__(roster, dice, wounded.house, wounded.injuries.changes, wounded.injuries.words)
        self.wounded, self.hero, self.rivals, self.report = wounded, wounded.hero, rivals, report or Report()
        self.chart = roster.book.tables()[HERO_INJURIES]
        rerolls = [effect.source for effect in effects_of(roster, self.hero, "injury_reroll")]
        self._chances = SecondChances(self.chart, roster, self.hero, dice, rerolls)
        self._rolls_left = 0  # after the one being read
        # Absences of one cause in one chapter are summed, so those of a later pit fight need a cause of their own.
        self._where = ""

    def roll(self, times: int = 1) -> None:
        for left in reversed(range(times)):
            self._rolls_left = left
            if not self.wounded.fate:
                self._roll("Injury", "injury.hero")
        self.wounded.bequeath()

    def settle_pit_fight(self) -> None:
        """Asks for the result of a pit fight that was left for later, and applies it."""
        self._where = " in the Pits"
        self.wounded.post(Account.CONDITION, -1, OWES_PIT_FIGHT, "Fought in the Pits")
        why = f"Pit fight for {self.hero.label}"
        self._pit_fight(self.dice.choose(why, _PIT_FIGHT, purpose="pit-fight", warrior=self.hero.id))
        self.wounded.bequeath()

    def roll_on(self, table: DiceTable, holder: Fighter | None) -> None:
        if table is not self.chart:
            super().roll_on(table, holder)
        elif not self.wounded.fate:
            self._roll("Further injury", "injury.further")

    def read(self, table: DiceTable, result: TableResult, holder: Fighter | None, *, otherwise: str = "") -> None:
        said = len(self.words)
        self.carry_out(table, result, holder)
        if len(self.words) == said and not (result.effects and self.wounded.fate):
            self.words.append(result.name)
        if result.text:
            self.words.append(result.text.rstrip("."))

    def apply(self, cause: Effect) -> None:
        if cause.holder is self.hero:
            super().apply(cause)
        else:
            # An effect on anyone else is no injury, so it is carried out as on any other table.
            usual = TableOutcome(self.roster, self.dice, self.house, self.changes, self.words, reading=self.reading)
            usual.model, usual.first_had_by = self.model, self.first_had_by
            usual.apply(cause)

    def say(self, words: str, cause: Effect) -> None:
        self.words.append(f"{cause.source}: {words}")

    def on_roll(self, table: Terms, cause: Effect) -> None:
        purpose = table.get("purpose") or about("effect.table", cause.source)
        score = self._amount(table["dice"], f"{cause.source} for {self.hero.label}", purpose)
        self.follow(result_on(table["results"], score), cause)

    def on_stat(self, changes: dict[str, int], cause: Effect) -> None:
        for stat, amount in changes.items():
            if amount > 0:
                super().on_stat({stat: amount}, cause)
            for _ in range(-amount):
                self.wounded.lower(cause.source, stat)

    def on_gains_rule(self, rule: str, cause: Effect) -> None:
        self.wounded.mark(rule, cause.source)

    def on_miss_games(self, amount: int | str, cause: Effect) -> None:
        purpose = cause.terms.get("purpose") or about("effect.games-missed", cause.source)
        games = self._amount(amount, f"{cause.source}: games {self.hero.label} misses", purpose)
        self.wounded.miss(games, cause.source + self._where)

    def on_xp(self, amount: int | str, cause: Effect) -> None:
        xp = self.amount(amount, f"{cause.label}: {amount} XP", cause, "effect.xp")
        self.words.append(": ".join(filter(None, (cause.source, self.wounded.learn(xp, cause.source)))))

    def on_leaves(self, _: bool, cause: Effect) -> None:
        self.wounded.leave(Fate.LEFT, f"{cause.source}: leaves the warband")

    def on_dies(self, _: bool, cause: Effect) -> None:
        for effect in effects_of(self.roster, self.hero, "passed"):
            if effect.asks("rolled_dead"):
                why = f"{effect.label}: test on Ld {self.hero.stat('Ld')}"
                if self._amount("2D6", why, "injury.cheats-death", default=12) <= self.hero.stat("Ld"):
                    why = f"Games {self.hero.label} misses"
                    games = self._amount(effect.terms["passed"]["miss_games"], why, "injury.cheats-death.games")
                    self.wounded.miss(games, effect.source + self._where)
                    return
        self.wounded.leave(Fate.DEAD, "Dead" if cause.source == "Dead" else f"{cause.source}: dead")

    def on_procedure(self, name: str, cause: Effect) -> None:
        procedures = {
            "multiple injuries": self._multiple_injuries,
            "lose an eye": self._lose_an_eye,
            "robbed": self._rob,
            "bitter enmity": self._bitter_enmity,
            "captured": self._capture,
            "pit fight": self._sold_to_the_pits,
        }
        procedures[name]()

    def _roll(self, why: str, purpose: str, allowed: Callable[[int], bool] = lambda _: True) -> None:
        score = self._d66(why, purpose, allowed)
        if not self._shield_from(score) and (rerolled := self._chances.take_reroll(score, purpose="injury.reroll")):
            self.words.append(rerolled)
            score = self._d66("Re-rolled injury", "injury.rerolled", allowed)
        if shield := self._shield_from(score):
            self.words.append(f"Full Recovery, through {shield.source}")
        elif escaped := self._chances.escape(score):
            self.words.append(escaped)
        else:
            self._suffer_unless_ignored(score)

    def _d66(self, why: str, purpose: str, allowed: Callable[[int], bool]) -> int:
        result = self._amount("D66", f"{why} for {self.hero.label}", purpose)
        while not allowed(result):
            result = self._amount("D66", f"{result} does not count: roll again for {self.hero.label}", purpose)
        return result

    def _d6(self, injury: str, purpose: str) -> int:
        return self._amount("D6", f"{injury} for {self.hero.label}", purpose)

    def _amount(self, amount: int | str, why: str, purpose: str, *, default: int | None = None) -> int:
        return self.dice.amount(amount, why, purpose=purpose, warrior=self.hero.id, default=default)

    def _shield_from(self, score: int) -> Effect | None:
        for effect in effects_of(self.roster, self.hero, "recovers_from"):
            guard = effect.terms.get("while_standing")
            is_guarded = not guard or any(not tally.out for tally in tallies_of_unit(self.roster, self.report, guard))
            if is_guarded and not {score, self.chart.result_for(score).name}.isdisjoint(effect.terms["recovers_from"]):
                return effect
        return None

    def _suffer_unless_ignored(self, score: int) -> None:
        """A peg leg or a hook may take the blow. Its die comes last, so that the chart's own keep their order."""
        changes, words, result = len(self.changes), len(self.words), self.chart.result_for(score)
        fate, lost = self.wounded.fate, self.wounded.injuries.lost
        self.read(self.chart, result, self.hero)
        for effect in effects_of(self.roster, self.hero, "ignore_injury"):
            terms = effect.terms["ignore_injury"]
            why = f"{effect.label} takes the {result.name} on {terms['needs']}+"
            purpose = about("injury.ignored", effect.source, score)
            if result.name in terms["injuries"] and self._amount("D6", why, purpose, default=1) >= terms["needs"]:
                del self.changes[changes:]
                self.words[words:] = [f"{result.name}, taken by the {effect.source}"]
                self.wounded.fate, self.wounded.injuries.lost = fate, lost
                return

    def _multiple_injuries(self) -> None:
        count = self._d6("Multiple Injuries", "injury.multiple.count")
        self.wounded.say(f"Multiple Injuries ({count})")
        self._rolls_left += count
        for number in range(1, count + 1):
            self._rolls_left -= 1
            # Once he is gone the rest need not be rolled, though a table may have rolled them.
            if not self.wounded.fate or self.dice.is_die_next:
                why = f"Injury {number} of {count}"
                self._roll(why, "injury.multiple", lambda score: counts_among_several(self.chart.result_for(score)))

    def _rob(self) -> None:
        self.wounded.say("Robbed of all equipment")
        self.wounded.lose_items("Robbed")

    def _capture(self) -> None:
        self.wounded.mark(CAPTURED, CAPTURED)
        captor = self._taken_out_by()
        if len(self.rivals) > 1:
            self.wounded.post(Account.STEP, captor, CAPTOR, "")

    def _lose_an_eye(self) -> None:
        if self.wounded.has(Account.CONDITION, BLIND_EYE) > 0:
            self.wounded.leave(Fate.RETIRED, "Blinded in both eyes, and retires")
        else:
            self.wounded.post(Account.CONDITION, 1, BLIND_EYE, BLIND_EYE)
            self.wounded.lower(BLIND_EYE, "BS")

    def _bitter_enmity(self) -> None:
        hated = _HATED[self._d6("Bitter Enmity", "injury.enmity") - 1]
        place = self._taken_out_by()
        self.wounded.mark("Hates " + hated.format(self.rivals[place - 1].name if place else _ENEMY), "Bitter Enmity")

    def _taken_out_by(self) -> int:
        """That warband's place among the rivals, or 0 if it was none of them."""
        if not self.rivals:
            return 0
        places = {RIVAL.format(place): place for place in range(1, len(self.rivals) + 1)}
        options = [
            Option(value, rival.name, id=f"guest {rival.name}", warband=rival.warband)
            for value, rival in zip(places, self.rivals, strict=True)
        ]
        why, purpose = f"Who took {self.hero.label} out?", "injury.taken-out-by"
        if len(options) == 1:
            # It is recorded all the same, so that it is still known if another side is added to the battle.
            return places[self.dice.choose_unless_only(why, options, purpose=purpose, warrior=self.hero.id)]
        options.append(Option(_NOBODY, "None of them"))
        default = self.dice.picked_before(options, purpose=purpose, warrior=self.hero.id) or _NOBODY
        return places.get(self.dice.offer(why, options, purpose=purpose, warrior=self.hero.id, default=default), 0)

    def _sold_to_the_pits(self) -> None:
        if patron := giver_of(self.roster, "wins_pit_fights"):
            self._pit_fight("won")
            self.wounded.say(f"Sure to win, through {patron}")
            return
        options = (*_PIT_FIGHT, Option("later", "Fight it later"))
        # Only losing calls for more dice, unless they are for the injuries that he has still to roll.
        default = "lost" if self.dice.is_die_next and not self._rolls_left else "later"
        outcome = self.dice.offer(
            f"Pit fight for {self.hero.label}", options, purpose="pit-fight", warrior=self.hero.id, default=default
        )
        if outcome == "later":
            self.wounded.mark(OWES_PIT_FIGHT, OWES_PIT_FIGHT, repeats=True)
        else:
            self._pit_fight(outcome)

    def _pit_fight(self, outcome: str) -> None:
        wounded = self.wounded
        if outcome == "won":
            wounded.injuries.changes.append(Change(Account.GOLD, 50, reason=f"{self.hero.name} won in the Pits"))
            wounded.say(
                ", ".join(filter(None, ("Sold to the Pits and won: 50 gc", wounded.learn(2, "Won in the Pits"))))
            )
            return
        wounded.say("Sold to the Pits and lost")
        self._roll("Pit injury", "injury.pit", lambda score: score <= HIGHEST_IN_THE_PITS)
        if wounded.fate is not Fate.DEAD:
            wounded.lose_items("Lost in the Pits", self._is_weapon_or_armour)

    def _is_weapon_or_armour(self, name: str) -> bool:
        item = self.roster.list.item(name)
        return item is not None and (item.is_weapon or item.cat in ("armour", "upgrade"))
