"""The changes that injuries make to a Hero. Each takes account of those that were rolled before it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from campaign.rules.accounts import FREE_DAGGER, LOWERING_INJURIES, Account, Change, Fate, Source
from campaign.rules.aftermath.penalties import absence_changes, limit_penalty, sum_changes
from campaign.rules.house_rules import HouseRules
from campaign.rules.warband.fighter import Fighter
from campaign.rules.words import counted


@dataclass
class Injuries:
    """The changes, words and models lost that one Hero's or group's injury rolls have given so far."""

    changes: list[Change] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    lost: int = 0


@dataclass
class InjuredHero:
    """A Hero whose injuries are being rolled. Each method adds one kind of harm to `injuries`."""

    hero: Fighter
    house: HouseRules
    injuries: Injuries
    fate: Fate | None = None

    def say(self, words: str) -> None:
        self.injuries.words.append(words)

    def post(self, account: Account, amount: int, key: str, reason: str) -> None:
        self.injuries.changes.append(Change(account, amount, key, self.hero.id, reason))

    def has(self, account: Account, key: str) -> int:
        return self.hero.holds(account).get(key, 0) + sum_changes(self.injuries.changes, account, self.hero, key)

    def leave(self, fate: Fate, words: str) -> None:
        if not self.fate:
            self.fate, self.injuries.lost = fate, 1
            self.say(words)
            self.post(Account.MODELS, -1, fate, words)

    def learn(self, xp: int, reason: str) -> str:
        """Gives him experience and returns the words for it, which are empty for one who gains none."""
        if not self.hero.gains_xp:
            return ""
        self.post(Account.EXPERIENCE, xp, Source.INJURY, reason)
        return f"+{xp} XP"

    def lower(self, injury: str, stat: str) -> None:
        if limit_penalty(self.hero, stat, 1, self.injuries.changes):
            self.say(f"{injury}: {stat} −1")
            self.post(Account.CHARACTERISTIC, -1, stat, injury)
            if LOWERING_INJURIES.get(stat) == injury:  # the roster lists these by name
                self.post(Account.INJURY, 1, stat, injury)
        else:
            self.say(f"{injury}: {stat} can fall no lower")

    def mark(self, condition: str, injury: str, *, repeats: bool = False) -> None:
        """Gives him a condition, which is held once unless it `repeats`. A correction can have left it below zero."""
        self.say(injury if injury == condition else f"{injury}: {condition}")
        held = self.has(Account.CONDITION, condition)
        if repeats or held < 1:
            self.post(Account.CONDITION, max(1 - held, 1), condition, injury)

    def miss(self, games: int, injury: str) -> None:
        self.say(f"{injury}: misses {counted(games, 'game')}")
        self.injuries.changes += absence_changes(self.hero, games, injury, self.injuries.changes, self.house)

    def lose_items(self, reason: str, taken: Callable[[str], bool] = lambda _: True) -> dict[str, int]:
        carried = {item: self.has(Account.ITEM, item) for item in self.hero.items if item != FREE_DAGGER}
        lost = {item: count for item, count in carried.items() if count > 0 and taken(item)}
        for item, count in lost.items():
            self.post(Account.ITEM, -count, item, reason)
        return lost

    def bequeath(self) -> None:
        """Moves a retiring Hero's equipment to the stash. Call it once every injury is rolled."""
        if self.fate is Fate.RETIRED and not self.hero.is_hireling:
            kept, reason = self.lose_items("Retired"), f"Left by {self.hero.name}"
            self.injuries.changes += [Change(Account.ITEM, count, item, None, reason) for item, count in kept.items()]
