"""The interpreter of dice tables: it rolls, finds the result, and decides whom each of its effects falls on.

Effects are a mapping, done in the order written. Each key is a method `on_<key>`, here or in a subclass.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from campaign.rules.accounts import Account, Change
from campaign.rules.aftermath.learning import open_skill_lists
from campaign.rules.aftermath.penalties import sum_changes
from campaign.rules.aftermath.second_chances import SecondChances
from campaign.rules.book.lores import lores_of
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.dice import Dice, Option, about
from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Refusal
from campaign.rules.tables.effects import FOR_A_WARRIOR, Terms
from campaign.rules.tables.table import DiceTable, TableResult
from campaign.rules.warband.effects import result_on
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.succession import next_in_line

MOST_ROLLS = 100  # that one roll on a table can lead to

# These qualify another key, or say when a result applies.
_QUALIFIERS = {"label", "quantity", "amount", "passed", "failed", "needs", "if", "use", "instead_of", "no_resale"}
_QUALIFIERS |= {"spent_even_if_unused", "purpose"}
# A group has one profile, one experience total and the same equipment, so only these befall one of its models alone.
_FOR_ONE_MODEL = {"dies", "leaves", "out_of_action", "serious_injury"}
_SHARED_BY_A_GROUP = FOR_A_WARRIOR - _FOR_ONE_MODEL


def passes_test(fighter: Fighter, stat: str, dice: Dice, why: str, *, purpose: str) -> bool:
    """Rolls a characteristic test: 2D6 for Leadership, and otherwise a D6 on which a 6 always fails."""
    value = fighter.stat(stat)
    why = f"{why}: {fighter.label} tests on {stat} {value}"
    die, most = ("2D6", value) if stat == "Ld" else ("D6", min(value, 5))
    return dice.roll(die, why, purpose=purpose, warrior=fighter.id) <= most


def pick_fighter(why: str, fighters: Sequence[Fighter], dice: Dice, *, purpose: str, stat: str = "") -> Fighter:
    """Asks the player to pick one of those warriors, unless there is only one."""
    options = [
        Option(f.label, f"{f.label} ({stat} {f.stat(stat)})" if stat else f.label, warrior=f.id) for f in fighters
    ]
    chosen = dice.choose_unless_only(why, options, purpose=purpose)
    return next(fighter for fighter in fighters if fighter.label == chosen)


def effects_for(result: TableResult, warband_list: WarbandList) -> Terms:
    """What a result does to a warband of that list."""
    for variant in result.variants:
        is_named = warband_list.is_among(variant.warbands) or warband_list.campaign.counts_as in variant.warbands
        if is_named and variant.needs_unit in (None, *(unit.name for unit in warband_list.units)):
            return variant.effects
    return result.effects


@dataclass
class Interpreter:
    """Reads results, and collects the changes and the words that describe them."""

    roster: Roster
    dice: Dice
    house: HouseRules
    changes: list[Change] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    left: Counter[str] = field(default_factory=Counter)  # keys that only the caller's own step can carry out
    # By table, the scores that were rolled during the game. They are used before any die is asked for.
    noted: dict[str, list[int]] = field(default_factory=dict)
    reading: list[DiceTable] = field(default_factory=list)  # the tables being read, the innermost last
    results_read: int = 0
    # During `each_warrior`: which of a group's models it has come to, and which of them first had each shared effect.
    model: int = 0
    first_had_by: dict[str, int] = field(default_factory=dict)

    def roll_on(self, table: DiceTable, holder: Fighter | None) -> None:
        """Rolls on a table for a warrior, or with None for the warband, and carries out the result."""
        if noted := self.noted.get(table.name):
            return self.read(table, table.result_for(noted.pop(0)), holder)
        why, warrior = (f"{table.name} for {holder.label}", holder.id) if holder else (table.name, None)
        chances, purpose = SecondChances(table, self.roster, holder, self.dice), about("table.roll", table.name)
        score = self.dice.roll(table.dice, why, purpose=purpose, warrior=warrior)
        if rerolled := chances.take_reroll(score, purpose=about("table.reroll", table.name)):
            self.words.append(rerolled)
            score = self.dice.roll(table.dice, f"{why}, re-rolled", purpose=purpose, warrior=warrior)
        if escaped := chances.escape(score):
            return self.words.append(escaped)
        return self.read(table, table.result_for(score), holder)

    def read(self, table: DiceTable, result: TableResult, holder: Fighter | None, *, otherwise: str = "") -> None:
        """Carries out one result, and adds one line of words for it. `otherwise` is said if it did nothing."""
        said = len(self.words)
        self.carry_out(table, result, holder)
        did = ", ".join(self.words[said:]) or ("" if result.text else otherwise)
        self.words[said:] = [". ".join(filter(None, (f"{result.name}: {did}" if did else result.name, result.text)))]

    def carry_out(self, table: DiceTable, result: TableResult, holder: Fighter | None) -> None:
        self.results_read += 1
        if self.results_read > MOST_ROLLS:
            raise Refusal(f"One roll on {table.name} has led to {MOST_ROLLS} more. Roll it afresh.")
        self.reading.append(table)
        self.apply(Effect(result.name, holder, effects_for(result, self.roster.list)))
        self.reading.pop()

    def apply(self, cause: Effect) -> None:
        """Carries out each key of the effect's terms, in order."""
        if cause.holder is None and _needs_a_warrior(cause.terms):
            if not (present := self.present):
                return
            why, purpose = f"{cause.source}: which warrior?", about("effect.warrior", cause.source)
            cause = cause._replace(holder=pick_fighter(why, present, self.dice, purpose=purpose))
        for key, value in cause.terms.items():
            if self._group_has_had(key, value):
                continue
            if handler := getattr(self, f"on_{key}", None):
                handler(value, cause)
            elif key not in _QUALIFIERS:
                why = f"{cause.label}: {key.replace('_', ' ')}"
                self.left[key] += self.amount(value, why, cause, about("effect.other", key))

    def _group_has_had(self, key: str, value: object) -> bool:
        """Whether another of a group's models has already brought that effect on all of them."""
        if not self.model or key not in _SHARED_BY_A_GROUP:
            return False
        return self.first_had_by.setdefault(f"{key} {value}", self.model) != self.model

    def say(self, words: str, cause: Effect) -> None:
        """Adds the words for what one effect did."""
        self.words.append(words)

    def posted(self, account: Account, holder: Fighter | None, key: str | None = None) -> int:
        """What has been posted so far to one key of an account, or to all of them."""
        return sum_changes(self.changes, account, holder, key)

    @property
    def present(self) -> list[Fighter]:
        """The warriors whom an effect can fall on."""
        return [f for f in self.roster if not f.is_captive and f.models + self.posted(Account.MODELS, f) > 0]

    def amount(self, amount: int | str, why: str, cause: Effect, purpose: str) -> int:
        """A fixed number, or the total of dice, which are recorded as those of that effect and its holder."""
        if isinstance(amount, str) and amount.startswith("-"):
            return -self.amount(amount[1:], why, cause, purpose)
        return self.dice.amount(amount, why, purpose=about(purpose, cause.source), warrior=holder_id(cause))

    def follow(self, terms: Terms, cause: Effect) -> None:
        """Carries out a nested result, such as a table's row, for the same source and holder."""
        self.apply(cause._replace(terms=terms))

    @contextmanager
    def under(self, heading: str, *, otherwise: str = "nothing") -> Iterator[None]:
        """Joins the words added inside the block into one line that starts with `heading`."""
        said = len(self.words)
        yield
        self.words[said:] = [f"{heading}: {', '.join(self.words[said:]) or otherwise}"]

    def post(self, account: Account, amount: int, key: str, holder: Fighter | None, cause: Effect) -> None:
        self.changes.append(Change(account, amount, key, holder.id if holder else None, cause.source))

    def total(self, account: Account) -> int:
        """The treasury's gold or wyrdstone, with what has been posted so far."""
        posted = sum(change.amount for change in self.changes if change.account is account)
        return sum(self.roster.holds(account).values()) + posted

    def on_name(self, name: str, cause: Effect) -> None:
        self.say(name, cause)

    def on_roll(self, table: Terms, cause: Effect) -> None:
        self.follow(result_on(table["results"], self.amount(table["dice"], cause.label, cause, "effect.table")), cause)

    def on_either(self, choices: Sequence[Terms], cause: Effect) -> None:
        labels = [each.get("label") or _sketch(each) for each in choices]
        # A label may hold a figure that was rolled, so its place is what is recorded.
        options = [Option(label, label, id=str(place)) for place, label in enumerate(labels, 1)]
        purpose = about("effect.either", cause.source)
        chosen = self.dice.choose(cause.label, options, purpose=purpose, warrior=holder_id(cause))
        self.follow(choices[labels.index(chosen)], cause)

    def on_test(self, stat: str, cause: Effect) -> None:
        tester = cause.holder or self.roster.leader or next_in_line(self.roster, self.roster)
        purpose = about("effect.test", cause.source)
        has_passed = tester is not None and passes_test(tester, stat, self.dice, cause.source, purpose=purpose)
        self.follow(cause.terms.get("passed" if has_passed else "failed", {}), cause)

    def on_leader(self, terms: Terms, cause: Effect) -> None:
        if (leader := self.roster.leader) and self.models_of(leader):
            self.follow(terms, cause._replace(holder=leader))

    @property
    def heroes(self) -> list[Fighter]:
        return [hero for hero in self.roster.heroes if not hero.is_captive]

    def on_each(self, results: Sequence[Terms], cause: Effect) -> None:
        for result in results:
            needs, what = result.get("needs"), result.get("label") or result.get("item") or "something"
            why = f"{cause.source}: {what} on {needs}+"
            if not needs or self.amount("D6", why, cause, about("location.chance", what)) >= needs:
                self.follow(result, cause)

    def on_hero(self, terms: Terms, cause: Effect) -> None:
        opened = terms.get("opens_list")
        self._falls_on(
            [hero for hero in self.heroes if opened not in open_skill_lists(self.roster, hero)], terms, cause
        )

    def on_spellcaster(self, terms: Terms, cause: Effect) -> None:
        self._falls_on([hero for hero in self.heroes if lores_of(hero, self.roster.list)], terms, cause)

    def _falls_on(self, heroes: Sequence[Fighter], terms: Terms, cause: Effect) -> None:
        if heroes:
            why, purpose = f"{cause.source}: which Hero?", about("location.hero", cause.source)
            hero = pick_fighter(why, heroes, self.dice, purpose=purpose, stat=terms.get("test", ""))
            self.follow(terms, cause._replace(holder=hero))

    def on_all(self, effects: Sequence[Terms], cause: Effect) -> None:
        for terms in effects:
            self.follow(terms, cause)

    def on_table(self, name: str, cause: Effect) -> None:
        # A later release of a pack may have dropped a table that a club's own still names.
        if table := self.roster.book.tables().get(name):
            self.roll_on(table, cause.holder)

    def on_roll_again(self, times: int, cause: Effect) -> None:
        for _ in range(times):
            self.roll_on(self.reading[-1], cause.holder)

    def on_warband(self, terms: Terms, cause: Effect) -> None:
        self.follow(terms, cause._replace(holder=None))

    def on_each_warrior(self, terms: Terms, cause: Effect) -> None:
        for fighter in self.present:
            self.first_had_by.clear()
            for model in range(1, self.models_of(fighter) + 1):
                self.model = model
                self.follow(terms, cause._replace(holder=fighter))
        self.model = 0

    def models_of(self, fighter: Fighter) -> int:
        """How many of his models an effect for each model falls on."""
        return fighter.models


def holder_of(cause: Effect) -> Fighter:
    assert cause.holder is not None, f"{cause.source} needs a warrior"
    return cause.holder


def holder_id(cause: Effect) -> int | None:
    return cause.holder.id if cause.holder else None


def _needs_a_warrior(terms: Terms) -> bool:
    return any(not FOR_A_WARRIOR.isdisjoint(each) for each in (terms, *terms.get("all", ())))


def _sketch(terms: Terms) -> str:
    return ", ".join(f"{value} gc" if key == "gold" else str(value) for key, value in terms.items())
