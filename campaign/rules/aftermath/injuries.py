"""What becomes of those who were taken out of action."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from campaign.rules.accounts import CAPTURED, FREE_DAGGER, OWES_PIT_FIGHT, Account, Change, Fate, Source
from campaign.rules.book.equipment import is_weapon_or_armour
from campaign.rules.book.units import Kind
from campaign.rules.dice import Dice, Option
from campaign.rules.house_rules import HouseRules
from campaign.rules.reports import Report, Tally
from campaign.rules.warband.effects import Effect, effects_of
from campaign.rules.warband.roster import Fighter, Roster
from campaign.rules.words import counted

BLIND_EYE = "Blinded in One Eye"
OLD_BATTLE_WOUND = "Old Battle Wound"
CAPTOR = "captor"  # a step of the captive's; its amount is the captor's place among the other sides, from 1
PIT_FIGHT = (Option("won", "Won"), Option("lost", "Lost"))

_DEAD = range(11, 16)
_MULTIPLE = (16, 21)
_CAPTURED = 61
_HARMLESS = (*range(41, 56), 62, 63, 64, 66)
_PENALTIES = {
    22: ("Leg Wound", "M"),
    26: ("Chest Wound", "T"),
    33: ("Nervous Condition", "I"),
    34: ("Hand Injury", "WS"),
}
_MARKS = {32: OLD_BATTLE_WOUND, 62: "Hardened", 63: "Hardened", 64: "Horrible Scars"}
_LIMBS = {23: ("Arm Wound", "Lost an Arm"), 25: ("Smashed Leg", "Cannot Run")}
_HATED = ("the warrior of {} who took him out",) * 3 + ("the leader of {}", "{}", "every warband like {}")
_REROLL = (Option("keep", "Keep it"), Option("re-roll", "Re-roll", "The second result stands"))


@dataclass
class Injuries:
    """The outcome for one Hero or group. It grows as the dice are read."""

    changes: list[Change] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    lost: int = 0


def injure(
    roster: Roster,
    fighter: Fighter,
    out: int,
    dice: Dice,
    *,
    house: HouseRules,
    into: Injuries,
    report: Report,
    rivals: Sequence[str],
) -> None:
    """Reads the dice for `out` models. `into` keeps what was settled even if the dice run out."""
    if fighter.unit.injury.no_roll:
        into.words.append("Recovers without a roll")
    elif fighter.kind in (Kind.HERO, Kind.PERSONA):
        chart = SeriousInjuries(roster, fighter, dice, house, into, rivals or ["the enemy warband"], report)
        for left in reversed(range(fighter.unit.injury.rolls)):
            chart.rolls_left = left
            if not into.lost:
                chart.roll()
    else:
        _henchman_injuries(fighter, out, dice, into, bonus=int(is_steadied(roster, fighter, report)))


def is_steadied(roster: Roster, fighter: Fighter, report: Report) -> bool:
    """Whether a daemon had its Plague Cart with it."""
    return any(_fielded(roster, report, e.terms["steadied_by"]) for e in effects_of(roster, fighter, "steadied_by"))


def _fielded(roster: Roster, report: Report, unit: str) -> list[Tally]:
    """What those of that type did in the battle. A report that is still being priced names only the notable."""
    tallies = (
        report.warriors.get(fighter.id) or Tally(absent=bool(roster.why_absent(fighter)))
        for fighter in roster
        if fighter.unit.name == unit
    )
    return [tally for tally in tallies if not tally.absent]


def _henchman_injuries(group: Fighter, out: int, dice: Dice, into: Injuries, *, bonus: int) -> None:
    for model in range(1, out + 1):
        which = f" {model}" if out > 1 else ""
        into.lost += dice.roll("D6", f"Injury{which} for {group.label}") + bonus <= group.unit.injury.dies_on
    if into.lost:
        into.changes.append(Change(Account.MODELS, -into.lost, Fate.DEAD, group.id, "Died of wounds"))
        into.words.append(f"{into.lost} dead")
    if out > into.lost:
        into.words.append(f"{out - into.lost} unharmed")


@dataclass
class SeriousInjuries:
    """The Heroes' D66 chart."""

    roster: Roster
    hero: Fighter
    dice: Dice
    house: HouseRules
    into: Injuries
    rivals: Sequence[str] = ("the enemy warband",)
    report: Report = field(default_factory=Report)
    rolls_left: int = 0  # after the one being read

    def __post_init__(self) -> None:
        self._rerolls = effects_of(self.roster, self.hero, "injury_reroll")

    def roll(self, why: str = "Injury", *, allowed: Callable[[int], bool] = lambda _: True) -> None:
        result = self._d66(why, allowed)
        if self._rerolls and result not in _HARMLESS:
            source = self._rerolls[0].source
            if self._offer(f"{source}: {self.hero.label} rolled {result}", _REROLL, default="keep") == "re-roll":
                self.into.words.append(f"Re-rolled {result} with {source}")
                self._rerolls = self._rerolls[1:]
                result = self._d66("Re-rolled injury", allowed)
        if shield := self._shield_from(result):
            self.into.words.append(f"Full Recovery, through {shield.source}")
        else:
            self._suffer_unless_ignored(result)

    def pit_fight(self, outcome: str) -> None:
        if outcome == "won":
            self.into.words.append("Sold to the Pits and won: 50 gc, +2 XP")
            self.into.changes.append(Change(Account.GOLD, 50, reason=f"{self.hero.name} won in the Pits"))
            self._learn(2, "Won in the Pits")
        else:
            self.into.words.append("Sold to the Pits and lost")
            self.roll("Pit injury", allowed=lambda result: result <= 35)
            if not self.into.lost:
                self._lose_items("Lost in the Pits", is_weapon_or_armour)

    def _d66(self, why: str, allowed: Callable[[int], bool]) -> int:
        result = self.dice.roll("D66", f"{why} for {self.hero.label}")
        while not allowed(result):
            result = self.dice.roll("D66", f"{result} does not count: roll again for {self.hero.label}")
        return result

    def _offer(self, why: str, options: Sequence[Option], *, default: str) -> str:
        """A choice that a list of bare dice, as a campaign file has, passes over."""
        return default if self._is_die_next else self.dice.choose(why, options, default=default)

    @property
    def _is_die_next(self) -> bool:
        waiting = self.dice.told[len(self.dice.asked) :]
        return bool(waiting) and isinstance(waiting[0].value, int)

    def _shield_from(self, result: int) -> Effect | None:
        for effect in effects_of(self.roster, self.hero, "recovers_from"):
            guard = effect.terms.get("while_standing")
            is_guarded = not guard or any(not tally.out for tally in _fielded(self.roster, self.report, guard))
            if result in effect.terms["recovers_from"] and is_guarded:
                return effect
        return None

    def _suffer_unless_ignored(self, result: int) -> None:
        """A peg leg or a hook may take the blow. Its die comes last, so that the chart's own keep their order."""
        changes, words = len(self.into.changes), len(self.into.words)
        self._suffer(result)
        injury = (_PENALTIES | _LIMBS).get(result, ("",))[0]
        for effect in effects_of(self.roster, self.hero, "ignore_injury"):
            terms = effect.terms["ignore_injury"]
            why = f"{effect.label} takes the {injury} on {terms['needs']}+"
            if injury in terms["injuries"] and self.dice.roll("D6", why, default=1) >= terms["needs"]:
                del self.into.changes[changes:]
                self.into.words[words:] = [f"{injury}, taken by the {effect.source}"]
                return

    def _suffer(self, result: int) -> None:
        if result in _DEAD:
            self._die()
        elif result == _CAPTURED:
            self._mark(CAPTURED, CAPTURED)
            if len(self.rivals) > 1:
                self._post(Account.STEP, self._taken_out_by(), CAPTOR, "")
        elif result in _MULTIPLE:
            self._multiple_injuries()
        elif result in _PENALTIES:
            self._lower(*_PENALTIES[result])
        elif result in _MARKS:
            self._mark(_MARKS[result], _MARKS[result])
        elif result in _LIMBS:
            injury, lasting = _LIMBS[result]
            if self._d6(injury) == 1:
                self._mark(lasting, injury)
            else:
                self._miss(1, injury)
        elif result == 24:
            self._mark("Stupidity" if self._d6("Madness") <= 3 else "Frenzy", "Madness")
        elif result == 31:
            self._lose_an_eye()
        elif result == 35:
            self._miss(self.dice.roll("D3", f"Deep Wound: games {self.hero.label} misses"), "Deep Wound")
        elif result == 36:
            self.into.words.append("Robbed of all equipment")
            self._lose_items("Robbed", lambda _: True)
        elif result == 56:
            hated = _HATED[self._d6("Bitter Enmity") - 1]
            place = self._taken_out_by()
            enemy = self.rivals[place - 1] if place else "the enemy warband"
            self._mark("Hates " + hated.format(enemy), "Bitter Enmity")
        elif result == 65:
            options = (*PIT_FIGHT, Option("later", "Fight it later"))
            # Only losing calls for more dice, unless they are for the injuries that he has still to roll.
            is_lost = self._is_die_next and not self.rolls_left
            outcome = "lost" if is_lost else self._offer(f"Pit fight for {self.hero.label}", options, default="later")
            if outcome == "later":
                self._mark(OWES_PIT_FIGHT, OWES_PIT_FIGHT)
            else:
                self.pit_fight(outcome)
        elif result == 66:
            self.into.words.append("Survives Against the Odds: +1 XP")
            self._learn(1, "Survives Against the Odds")
        else:
            self.into.words.append("Full Recovery")

    def _die(self) -> None:
        for effect in effects_of(self.roster, self.hero, "passed"):
            if effect.asks("rolled_dead"):
                why = f"{effect.label}: test on Ld {self.hero.stat('Ld')}"
                if self.dice.roll("2D6", why, default=12) <= self.hero.stat("Ld"):
                    games = self.dice.amount(effect.terms["passed"]["miss_games"], f"Games {self.hero.label} misses")
                    self._miss(games, effect.source)
                    return
        self._leave(Fate.DEAD, "Dead")

    def _taken_out_by(self) -> int:
        """That warband's place among the rivals, or 0 if it was none of them."""
        if len(self.rivals) == 1:
            return 1
        places = {f"rival {place}": place for place in range(1, len(self.rivals) + 1)}
        options = (*map(Option, places, self.rivals), Option("nobody", "None of them"))
        return places.get(self._offer(f"Who took {self.hero.label} out?", options, default="nobody"), 0)

    def _multiple_injuries(self) -> None:
        count = self._d6("Multiple Injuries")
        self.into.words.append(f"Multiple Injuries ({count})")
        self.rolls_left += count
        for number in range(1, count + 1):
            self.rolls_left -= 1
            # Once he is gone the rest need not be rolled, though a table may have rolled them.
            if not self.into.lost or self._is_die_next:
                self.roll(f"Injury {number} of {count}", allowed=lambda r: r not in (*_DEAD, *_MULTIPLE, _CAPTURED))

    def _lose_an_eye(self) -> None:
        if not self._has(Account.CONDITION, BLIND_EYE):
            self._post(Account.CONDITION, 1, BLIND_EYE, BLIND_EYE)
            self._lower(BLIND_EYE, "BS")
        elif not self.into.lost:
            # Only death forfeits equipment: one who retires leaves his to the stash.
            kept = self._lose_items("Retired", lambda _: True)
            left = f"Left by {self.hero.name}"
            self.into.changes += [Change(Account.ITEM, count, item, None, left) for item, count in kept.items()]
            self._leave(Fate.RETIRED, "Blinded in both eyes, and retires")

    def _d6(self, injury: str) -> int:
        return self.dice.roll("D6", f"{injury} for {self.hero.label}")

    def _posted(self, account: Account, key: str) -> int:
        return sum(c.amount for c in self.into.changes if (c.account, c.key, c.warrior) == (account, key, self.hero.id))

    def _has(self, account: Account, key: str) -> int:
        return self.hero.holds(account).get(key, 0) + self._posted(account, key)

    def _post(self, account: Account, amount: int, key: str, reason: str) -> None:
        self.into.changes.append(Change(account, amount, key, self.hero.id, reason))

    def _leave(self, fate: Fate, words: str) -> None:
        self.into.words.append(words)
        if not self.into.lost:
            self.into.lost = 1
            self._post(Account.MODELS, -1, fate, words)

    def _learn(self, xp: int, reason: str) -> None:
        if self.hero.gains_xp:
            self._post(Account.EXPERIENCE, xp, Source.INJURY, reason)

    def _lower(self, injury: str, stat: str) -> None:
        floor = 0 if stat == "BS" else 1
        if self.hero.stat(stat) + self._posted(Account.CHARACTERISTIC, stat) > floor:
            self.into.words.append(f"{injury}: {stat} −1")
            self._post(Account.CHARACTERISTIC, -1, stat, injury)
        else:
            self.into.words.append(f"{injury}: {stat} can fall no lower")

    def _mark(self, condition: str, injury: str) -> None:
        self.into.words.append(injury if injury == condition else f"{injury}: {condition}")
        if not self._has(Account.CONDITION, condition):
            self._post(Account.CONDITION, 1, condition, injury)

    def _miss(self, games: int, injury: str) -> None:
        self.into.words.append(f"{injury}: misses {counted(games, 'game')}")
        if self.house.absences_add_up:
            # The roster takes the longest absence, so this one has to outlast the others.
            causes = [c.key for c in self.into.changes if c.account is Account.ABSENCE]
            games += max((self._posted(Account.ABSENCE, cause) for cause in causes), default=0)
        if (more := games - self._posted(Account.ABSENCE, injury)) > 0:
            self._post(Account.ABSENCE, more, injury, injury)

    def _lose_items(self, reason: str, taken: Callable[[str], bool]) -> dict[str, int]:
        carried = {item: self._has(Account.ITEM, item) for item in self.hero.items if item != FREE_DAGGER}
        lost = {item: count for item, count in carried.items() if count > 0 and taken(item)}
        for item, count in lost.items():
            self._post(Account.ITEM, -count, item, reason)
        return lost
