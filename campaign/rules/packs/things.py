"""The items, skills, spells and hirelings that a pack adds or changes."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Any

from pydantic import ValidationError

from campaign.rules.book.book import Book
from campaign.rules.book.equipment import Item
from campaign.rules.book.hirelings import Hireling
from campaign.rules.book.lores import Lore, SpellOfLore
from campaign.rules.book.skills import Skill, SkillBook
from campaign.rules.book.units import MOST_GOLD, Kind, check_profile
from campaign.rules.dice import parse_roll
from campaign.rules.documents import InvalidField, at
from campaign.rules.house_rules import Entry, HouseRules
from campaign.rules.names import normalise_name, unknown_message
from campaign.rules.packs.effect_checks import check_effect
from campaign.rules.packs.entries import Entries
from campaign.rules.packs.identities import ADDED
from campaign.rules.refusals import Refusal
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.prices import house_price

NO_LIST = "none"  # the `list` of a skill that is gained only from a table or an award
_FEES = {"hire", "hire_if", "hire_shards"}


class Items(Entries[Item]):
    """Equipment. A new item with a price is on every list and at the Trading Post, unless it says otherwise."""

    key, noun, needed, model = "items", "item", "cat", Item

    def everything(self, book: Book) -> Mapping[str, Item]:
        return book.equipment()

    def find(self, book: Book, name: str) -> Item | None:
        item = book.find_item(name)
        if item and item.plain:
            raise InvalidField(f"{item.name} is made of {item.plain} and {item.upgrade}. Change one of those.", "name")
        return item

    def defaults(self, entry: Entry) -> dict[str, Any]:
        return {"is_added": True} | ({} if entry.fields.get("cost") is None else {"rarity": "common"})

    def build(self, entry: Entry, known: Item | None, former_names: Iterable[str] = ()) -> Item:
        item = super().build(entry, known, former_names)
        return item.model_copy(update={"has_house_cost": True}) if known and "cost" in entry.fields else item

    def check_thing(self, thing: Item, given: Mapping[str, Any], book: Book) -> None:
        _check_common(thing, given, book)
        _check_range(given, 2, 20, "rarity")
        _check_range(given, 1, 10, "times", "save", "special_save", "missile_save", "stun_save", "strength")
        _check_range(given, 0, MOST_GOLD, "range", "sells_for", "rating", "max_per_warband", "max_per_warrior")
        _check_range(given, -6, 6, "save_mod", "save_bonus", "missile_save_bonus", "move_with_shield")
        if thing.cat == "upgrade" and not (thing.base and " " in thing.name):
            raise InvalidField('An upgrade needs a "base", and a name like "Gromril Weapon".', "cat")
        if thing.cost is None and (thing.brace or thing.dice):
            raise InvalidField("Give the fixed part of the price too, even if it is 0.", "cost")

    def apply(self, book: Book, rules: HouseRules) -> Book:
        if not rules.items:
            return book
        return book.having(equipment=cache(lambda: {**book.equipment(), **self.built(book, rules)}))

    def overruled(self, ruleset: Ruleset, thing: Item) -> dict[str, Any]:
        return {} if thing.cost is None else {"cost": house_price(thing, thing.cost, ruleset.house)}


class Skills(Entries[Skill]):
    """Skills. A skill's `list` is one of the five, a special list by its id, or `none`."""

    key, noun, needed, model = "skills", "skill", "list", Skill

    def everything(self, book: Book) -> Mapping[str, Skill]:
        return book.skills().by_name

    def fields_of(self, book: Book, thing: Skill) -> dict[str, Any]:
        lists = (name for name, skills in book.skills().lists.items() if any(s.name == thing.name for s in skills))
        return super().fields_of(book, thing) | {"list": next(lists, NO_LIST)}

    def check_thing(self, thing: Skill, given: Mapping[str, Any], book: Book) -> None:
        _check_common(thing, given, book)
        if "list" in given:
            _check_known("list", [str(thing.joins_list)], [*book.skills().lists, NO_LIST], "skill list")

    def _checked(self, entry: Entry, book: Book, before: HouseRules) -> Entry:
        if isinstance(written := entry.fields.get("list"), str):
            entry = entry.model_copy(update={"list": written.strip().lower()})
        return super()._checked(entry, book, before)

    def apply(self, book: Book, rules: HouseRules) -> Book:
        return book.having(skills=cache(lambda: self._skill_book(book, rules))) if rules.skills else book

    def _skill_book(self, book: Book, rules: HouseRules) -> SkillBook:
        entries, built, old = {each.name: each for each in rules.skills}, self.built(book, rules), book.skills()

        def changed(skills: tuple[Skill, ...], name: str | None) -> tuple[Skill, ...]:
            """One list's skills. Namesakes on several lists are each changed, and keep their other fields."""
            kept = {
                each.name: self.build(entries[each.name], each) if each.name in entries else each
                for each in skills
                if each.name not in entries or entries[each.name].fields.get("list", name) == name
            }
            joining = (each for each in entries if entries[each].fields.get("list", "") == name and each not in kept)
            return (*kept.values(), *(built[each] for each in joining))

        special = {
            name: each
            if (skills := changed(each.skills, name)) == each.skills
            else each.model_copy(update={"skills": skills})
            for name, each in old.special.items()
        }
        return SkillBook.model_construct(
            core={name: changed(skills, name) for name, skills in old.core.items()},
            special=special,
            optional=changed(old.optional, NO_LIST),
            hired_sword=changed(old.hired_sword, None),
        )


class Spells(Entries[SpellOfLore]):
    """Spells and prayers. One with a `roll` takes the place of the spell that had it. One without is chosen."""

    key, noun, needed, model = "spells", "spell", "lore", SpellOfLore

    def everything(self, book: Book) -> Mapping[str, SpellOfLore]:
        return book.spells_by_name

    def defaults(self, entry: Entry) -> dict[str, Any]:
        return {"roll": None, "is_added": True}

    def check_thing(self, thing: SpellOfLore, given: Mapping[str, Any], book: Book) -> None:
        _check_range(given, 1, 6, "roll")
        _check_range(given, 2, 20, "difficulty")
        if normalise_name(thing.lore) not in book.lores_by_normal_name:
            raise InvalidField(unknown_message("lore", thing.lore, book.lores()), "lore")

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        rules, rolls = super().check(rules, book, before), dict[tuple[str, int], str]()
        for place, spell in enumerate(self.built(book, rules).values() if rules.spells else ()):
            lore = book.lores_by_normal_name[normalise_name(spell.lore)].name
            if spell.roll and rolls.setdefault((lore, spell.roll), spell.name) != spell.name:
                raise InvalidField(f"{rolls[lore, spell.roll]} already has that roll.", self.key, place, "roll")
        return rules

    def apply(self, book: Book, rules: HouseRules) -> Book:
        return book.having(lores=cache(lambda: self._lores(book, rules))) if rules.spells else book

    def overruled(self, ruleset: Ruleset, thing: SpellOfLore) -> dict[str, Any]:
        shipped = ruleset.book.plain.lores().get(thing.lore)
        had = (each.name for each in (shipped.spells if shipped else ()) if thing.roll and each.roll == thing.roll)
        replaced = next(had, thing.name)
        return {} if replaced == thing.name else {"roll": f"{thing.roll}, in place of {replaced}"}

    def _lores(self, book: Book, rules: HouseRules) -> dict[str, Lore]:
        lores = dict(book.lores())
        for spell in self.built(book, rules).values():
            if known := book.spells_by_name.get(spell.name):
                left = tuple(each for each in lores[known.lore].spells if each.name != spell.name)
                lores[known.lore] = lores[known.lore].model_copy(update={"spells": left})
            lore = lores[book.lores_by_normal_name[normalise_name(spell.lore)].name]
            others = (
                each for each in lore.spells if each.name != spell.name and (not spell.roll or each.roll != spell.roll)
            )
            spells = sorted((*others, spell), key=lambda each: each.roll or (7 if each.is_added else 0))
            lores[lore.name] = lore.model_copy(update={"spells": tuple(spells)})
        return lores


class Hirelings(Entries[Hireling]):
    """Hired Swords and, with `kind: persona`, Dramatis Personae."""

    key, noun, needed, model = "hirelings", "Hired Sword or character", "profile", Hireling

    def everything(self, book: Book) -> Mapping[str, Hireling]:
        return book.hirelings()

    def find(self, book: Book, name: str) -> Hireling | None:
        return book.find_any_hireling(name)

    def defaults(self, entry: Entry) -> dict[str, Any]:
        return {"id": "", "kind": Kind.HIRED_SWORD, "grade": "core", "is_added": True}

    def build(self, entry: Entry, known: Hireling | None, former_names: Iterable[str] = ()) -> Hireling:
        hireling = super().build(entry, known, former_names)
        return hireling.at_fee(hireling.hire) if known and entry.fields.keys() & _FEES == {"hire"} else hireling

    def check_thing(self, thing: Hireling, given: Mapping[str, Any], book: Book) -> None:
        _check_common(thing, given, book)
        _check_range(given, 0, MOST_GOLD, "hire", "upkeep", "rating", "hire_shards", "upkeep_shards")
        _check_range(given, 1, 6, "save", "hire_roll")
        _check_known("race", filter(None, [thing.race]), book.racial_maximums(), "race")
        if "skill_lists" in given:
            _check_known("skill_lists", thing.skill_lists, [*book.skills().lists, "special"], "skill list")
        if "equipment" in given:
            strange = (name for name in thing.equipment if not book.find_item(name))
            _check_known("equipment", strange, book.equipment(), "item")
        if "magic" in given and thing.magic:
            _check_known("magic", thing.magic.lores or [""], book.lores(), "lore")
        try:
            parse_roll(thing.hire_dice or "D6")
        except (Refusal, ValueError):
            raise InvalidField("Write dice like D6 or 2D6.", "hire_dice") from None
        try:
            for variant in (None, *thing.variants):
                thing.units(variant=variant)
        except (ValidationError, IndexError):
            raise InvalidField("This cannot be made into a warrior. Check its profile, skills and gear.") from None

    def apply(self, book: Book, rules: HouseRules) -> Book:
        if not rules.hirelings:
            return book
        return book.having(hirelings=cache(lambda: {**book.hirelings(), **self.built(book, rules)}))


def _check_common(thing: Item | Skill | Hireling, given: Mapping[str, Any], book: Book) -> None:
    check_effect(thing.effect if "effect" in given else {}, book, "effect")
    for key in given.keys() & ("only", "not"):
        if strange := [name for name in given[key] if name not in (*book.list_slugs(), *book.list_groups(), "any")]:
            families = (each.family for each in book.lists().values() if each.family)
            # A club's own lists come later in the same pack.
            listed = (name for name in strange if not name.startswith(ADDED))
            _check_known(key, listed, [*book.list_slugs(), *book.list_groups(), *families], "list")
    if (profile := given.get("profile")) is not None:
        with at("profile"):
            check_profile(profile)


def _check_range(given: Mapping[str, Any], least: int, most: int, *keys: str) -> None:
    for key in keys:
        if isinstance(value := given.get(key), int) and not least <= value <= most:
            raise InvalidField(f"Expected a number from {least} to {most:,}.", key)


def _check_known(key: str, names: Iterable[str], known: Collection[str], what: str) -> None:
    for name in names:
        if name not in known:
            raise InvalidField(unknown_message(what, name, known), key)
