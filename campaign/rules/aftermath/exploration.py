"""The exploration roll: the dice owed, keeping six, re-rolls and modifiers, shards, and the location found."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.aftermath.interpreter import passes_test
from campaign.rules.aftermath.locations import ExplorationOutcome, location_for
from campaign.rules.aftermath.participation import Participation
from campaign.rules.book.book import Book
from campaign.rules.dice import Dice, Option, about
from campaign.rules.ids import ANYTHING, id_of
from campaign.rules.maps.benefits import benefits, is_benefit
from campaign.rules.maps.districts import read_amount
from campaign.rules.reports import Result
from campaign.rules.tables.table import SHARDS_FOUND
from campaign.rules.warband.effects import effects, effects_of
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted

MOST_KEPT = 6

_KEEP = "keep"
_PROVISOS = {
    "unused_in_battle": "only if unused in the battle",
    "ld_test_before_battle": "only if the Ld test was passed before the battle",
    "ld_test": "needs a Ld test",
}


def shards_for(book: Book, total: int) -> int:
    """The shards of wyrdstone that an exploration total finds."""
    return book.tables()[SHARDS_FOUND].result_for(total).effects.get("shards", 0) if total > 0 else 0


def explorers(roster: Roster, played: Participation) -> list[Fighter]:
    """The Heroes who each give an exploration die. One who has fallen in a later battle still counts."""
    heroes = (each for each in roster.everyone if each.is_hero and each.fate != Fate.DISMISSED)
    standing = [hero for hero in heroes if played.came_through(roster, hero)]
    if played.result is Result.LOST:
        standing = [hero for hero in standing if hero.unit.exploration != "not_after_defeat"]
    return [hero for hero in standing if hero.unit.exploration != "last_resort"] or standing


def dice_owed(roster: Roster, played: Participation) -> dict[str, int]:
    """The number of exploration dice that the warband rolls, by the reason for them."""
    if played.no_exploration:
        return {}
    heroes = len(explorers(roster, played))
    owed = {
        "Hero" if heroes == 1 else "Heroes": heroes,
        "for the win": int(played.result is Result.WON),
        "for the warband": roster.list.campaign.extra_exploration_dice,
        "from the scenario": played.extra_dice,
    }
    for witness in (hero for hero in roster.heroes if hero.unit.exploration == "die_per_fallen_hero"):
        fallen = (hero for hero in roster.everyone if hero.is_hero and hero is not witness and played.fell(hero))
        owed[f"from {witness.label}"] = len(list(fallen)) if played.fought(witness) else 0
    for effect in played.in_force(roster, "explore_dice"):
        # A die that only replaces another is no use to a warband with none.
        if any(owed.values()) or "explore_discard" not in effect.terms:
            owed[f"from {effect.label}"] = effect.terms["explore_dice"]
    return {reason: dice for reason, dice in owed.items() if dice}


def explore(
    roster: Roster, played: Participation, dice: Dice, artefacts_found: Callable[[], Collection[str]] = tuple
) -> ExplorationOutcome:
    """Rolls one whole exploration, with everything else that the battle's aftermath brings in or takes away."""
    finds = ExplorationOutcome(
        roster, dice, played.house, explorers=explorers(roster, played), artefacts_found=artefacts_found
    )
    finds.standing = {fighter.id: played.models_standing(roster, fighter) for fighter in roster}
    _let_boons_lapse(finds, played)
    tables = list(_tables(roster, played))
    for effect in tables:
        if _gives_dice(effect):
            _roll_table(finds, effect)
    if not (played.no_exploration or _follows_a_map(finds)):
        _search(finds, played)
    _gather(finds, played)
    for effect in tables:
        if not _gives_dice(effect):
            _roll_table(finds, effect)
    return finds


def _search(finds: ExplorationOutcome, played: Participation) -> None:
    roster = finds.roster
    owed = sum(dice_owed(roster, played).values()) + finds.left["explore_dice"]
    if owed + finds.left["explore_chosen_dice"] < 1:
        return
    hand = ExplorationDice(finds, played)
    hand.throw(owed)
    hand.keep_six()
    hand.use_aids()
    shards = hand.shards(hand.faces)
    finds.changes.append(Change(Account.WYRDSTONE, shards, reason="Exploration"))
    finds.words.append(f"Rolled {_shown(hand.faces)}: {counted(shards, finds.house.shard)}")
    for effect in benefits(roster, "explore_dice"):
        more = effect.terms["explore_dice"]
        finds.words.append(f"{effect.source}: {counted(more, 'more die', 'more dice')}")
    finds.words += hand.helped
    spent = played.in_force(roster, "explore_reroll", "explore_dice")
    finds.changes += [effect.used_up("Used in exploring") for effect in spent if effect.terms.get("use") == "once"]
    if location := location_for(roster.book, hand.faces):
        finds.visit(finds.unless_shunned(location))


class DiceAid(NamedTuple):
    """One use of an effect that re-rolls an exploration die or changes it by 1."""

    effect: Effect
    rerolls: bool  # or else it moves a die by 1


@dataclass
class ExplorationDice:
    """The exploration dice, from the throw to the six that count."""

    finds: ExplorationOutcome
    played: Participation
    faces: list[int] = field(default_factory=list)
    rerolled: set[int] = field(default_factory=set)  # places in `faces`: no die is re-rolled twice
    helped: list[str] = field(default_factory=list)  # words for each use of a district's or a relic's aid

    def throw(self, count: int) -> None:
        roster, dice = self.finds.roster, self.finds.dice
        seers = [hero for hero in self.finds.explorers if effects_of(roster, hero, "explore_two_dice")][:count]
        plain = count - len(seers)
        self.faces = [dice.roll("D6", f"Die {n} of {plain}", purpose="exploration.die") for n in range(1, plain + 1)]
        for seer in seers:
            asked = (f"{seer.label}'s {which} die" for which in ("first", "second"))
            pair = [dice.roll("D6", why, purpose="exploration.seer-die", warrior=seer.id) for why in asked]
            why = f"Which of {seer.label}'s dice is kept?"
            self.faces.append(self._pick(why, pair, self._with, purpose="exploration.seer-keeps", warrior=seer.id))
        for _ in range(self.finds.left["explore_chosen_dice"]):
            why = "Choose the face of one more die"
            self.faces.append(self._pick(why, range(1, 7), self._with, purpose="exploration.chosen-die"))

    def keep_six(self) -> None:
        discards = sum(effect.terms["explore_discard"] for effect in self._in_force("explore_discard"))
        while len(self.faces) > (1 if discards > 0 else MOST_KEPT):
            why = f"Discard one of {_shown(self.faces)}"
            self.faces.remove(self._pick(why, self.faces, self._without, purpose="exploration.discard"))
            discards -= 1

    def use_aids(self) -> None:
        aids = [
            DiceAid(effect, key == "explore_reroll")
            for key in ("explore_reroll", "explore_modify")
            for effect in self._in_force(key)
            for _ in range(effect.terms[key] * (1 if effect.terms.get("use") == "once" else effect.copies))
        ]
        while moves := self._moves(aids):
            keep = Option(_KEEP, f"Keep {_shown(self.faces)}", self._worth(self.faces))
            options = [keep, *(option for option, *_ in moves.values())]
            why = f"Change any of {_shown(self.faces)}?"
            chosen = self.finds.dice.choose(why, options, purpose="exploration.aid", default=_KEEP)
            if chosen == _KEEP:
                return
            option, aid, place, face = moves[chosen]
            aids.remove(aid)
            if is_benefit(aid.effect):
                self.helped.append(f"{aid.effect.source}: {option.label}")
            if not aid.rerolls:
                self.faces[place] = face
            elif self._works(aid.effect):
                why, purpose = (
                    f"Re-roll the {face} with {aid.effect.label}",
                    about("exploration.reroll", aid.effect.source),
                )
                self.faces[place] = self.finds.dice.roll("D6", why, purpose=purpose)
                self.rerolled.add(place)

    def shards(self, faces: Sequence[int]) -> int:
        total = sum(faces) + sum(effect.terms["explore_total"] for effect in self._in_force("explore_total"))
        return shards_for(self.finds.roster.book, total) + self.finds.roster.list.campaign.extra_shards

    def _moves(self, aids: Sequence[DiceAid]) -> dict[str, tuple[Option, DiceAid, int, int]]:
        """Each distinct use of an aid: its option, the aid, the die's place, and the face it has or would have."""
        moves: dict[str, tuple[Option, DiceAid, int, int]] = {}
        for aid in aids:
            source = aid.effect.source
            id = id_of(ANYTHING, source, self.finds.roster.list)
            group = ", ".join([aid.effect.label, *(words for key, words in _PROVISOS.items() if aid.effect.asks(key))])
            for place, face in sorted(enumerate(self.faces), key=lambda die: die[1]):
                if aid.rerolls and place not in self.rerolled:
                    option = Option(f"{source}: re-roll {face}", f"Re-roll a {face}", group=group, id=f"{id} {face}")
                    moves.setdefault(option.value, (option, aid, place, face))
                for moved in () if aid.rerolls else {face - 1, face + 1} - {0, 7}:
                    worth = self._worth([*self._without(face), moved])
                    option = Option(
                        f"{source}: {face} to {moved}",
                        f"{face} → {moved}",
                        worth,
                        group=group,
                        id=f"{id} {face} {moved}",
                    )
                    moves.setdefault(option.value, (option, aid, place, moved))
        return moves

    def _works(self, effect: Effect) -> bool:
        if effect.holder and effect.asks("ld_test"):
            purpose = about("exploration.aid-test", effect.source)
            return passes_test(effect.holder, "Ld", self.finds.dice, effect.source, purpose=purpose)
        return True

    def _pick(
        self,
        why: str,
        faces: Sequence[int],
        leaves: Callable[[int], Sequence[int]],
        *,
        purpose: str,
        warrior: int | None = None,
    ) -> int:
        if len(set(faces)) == 1:
            return faces[0]
        options = [Option(str(face), str(face), self._worth(leaves(face))) for face in sorted(set(faces))]
        return int(self.finds.dice.choose(why, options, purpose=purpose, warrior=warrior))

    def _with(self, face: int) -> list[int]:
        return [*self.faces, face]

    def _without(self, face: int) -> list[int]:
        rest = list(self.faces)
        rest.remove(face)
        return rest

    def _worth(self, faces: Sequence[int]) -> str:
        """What those dice would give, once there are few enough to tell."""
        if len(faces) > MOST_KEPT:
            return ""
        location = location_for(self.finds.roster.book, faces)
        return counted(self.shards(faces), self.finds.house.shard) + (f", {location.name}" if location else "")

    def _in_force(self, key: str) -> list[Effect]:
        return self.played.in_force(self.finds.roster, key)


def _shown(faces: Sequence[int]) -> str:
    return ", ".join(map(str, sorted(faces, reverse=True)))


def _follows_a_map(finds: ExplorationOutcome) -> bool:
    for effect in effects(finds.roster, "instead_of"):
        if effect.terms["instead_of"] == "exploration" and (bearer := effect.holder or finds.roster.leader):
            options = (Option("explore", "Explore as usual"), Option("map", f"Follow the {effect.source} instead"))
            purpose = about("exploration.follow-map", effect.source)
            if finds.dice.choose(effect.label, options, purpose=purpose, default="explore") == "map":
                finds.changes.append(effect.used_up("Followed"))
                _roll_table(finds, effect._replace(holder=bearer))
                return True
    return False


def _tables(roster: Roster, played: Participation) -> Iterator[Effect]:
    """The rolls that hirelings make after a battle. Those that set their upkeep are made when it is paid."""
    moments = {"after_battle", "exploration", "battle_lost" if played.result is Result.LOST else ""}
    for effect in played.in_force(roster, "roll"):
        table = effect.terms["roll"]
        sets_upkeep = any("upkeep" in row for row in table["results"].values())
        if table["when"] in moments and not sets_upkeep and "instead_of" not in effect.terms:
            yield effect


def _gives_dice(effect: Effect) -> bool:
    return any(key.startswith("explore_") for row in effect.terms["roll"]["results"].values() for key in row)


def _roll_table(finds: ExplorationOutcome, effect: Effect) -> None:
    with finds.under(effect.label):
        dice = finds.left["explore_dice"] + finds.left["explore_chosen_dice"]
        finds.on_roll(effect.terms["roll"], effect)
        if finds.left["explore_dice"] + finds.left["explore_chosen_dice"] > dice:
            finds.words.append("one more exploration die")


def _gather(finds: ExplorationOutcome, played: Participation) -> None:
    """What comes in whatever the dice say."""
    roster = finds.roster
    for effect in played.in_force(roster, "shards"):
        with finds.under(effect.label):
            finds.on_shards(effect.terms["shards"], effect)
    incomes = (each._replace(terms={"gold": read_amount(each.terms["income"])}) for each in benefits(roster, "income"))
    for due in (*played.dues, *incomes):
        with finds.under(due.source):
            finds.apply(due)
    if gold := roster.list.campaign.gold_per_enemy_out * played.report.enemies:
        with finds.under("Enemies out of action"):
            finds.on_gold(gold, Effect("Enemies out of action", None, {}))


def _let_boons_lapse(finds: ExplorationOutcome, played: Participation) -> None:
    """Removes the boons that lasted only until this battle."""
    for effect in filter(played.had, effects(finds.roster, "lapses", "chooses_scenario")):
        against = effect.terms.get("lapses", True)
        if against is True or played.met(against):
            finds.changes.append(effect.used_up("Its battle has been fought"))
            finds.words.append(f"Lapsed with this battle: {effect.source}")
