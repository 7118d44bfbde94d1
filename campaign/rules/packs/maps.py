"""A pack's map: its districts, their links and benefits, and the benefits of holdings."""

from collections.abc import Callable, Iterator, Sequence

from campaign.rules.book.book import Book
from campaign.rules.checksums import checksum
from campaign.rules.documents import InvalidField, at
from campaign.rules.house_rules import PRICE_KINDS, HouseRules
from campaign.rules.maps.districts import MOST_DISTRICTS, Benefit, District
from campaign.rules.maps.territory import CampaignMap
from campaign.rules.maps.wording import describe_benefit, describe_district
from campaign.rules.names import look_up, look_up_name, normalise_name, unknown_message
from campaign.rules.packs.prices import find_priced, find_warriors
from campaign.rules.packs.section import RuleDifference, Section
from campaign.rules.packs.switching import chosen_packs
from campaign.rules.refusals import Refusal
from campaign.rules.ruleset import Ruleset
from campaign.rules.words import counted

DRAWINGS = ("city",)  # each is in static/img/maps, for both themes


class Maps(Section):
    """The map. A district replaces the whole of a lower pack's district of that name."""

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        if rules.map.drawing not in ("", "none", *DRAWINGS):
            raise InvalidField(unknown_message("drawing", rules.map.drawing, DRAWINGS), "map", "drawing")
        if not rules.districts:
            return rules
        known, own = _shipped_districts(book, rules), dict[str, District]()
        if gone := _shipped_districts(book, before).keys() - known.keys():
            rules = rules.model_copy(update={"districts": tuple(_without_districts(rules, before, gone))})
        for place, district in enumerate(rules.districts):
            if (key := normalise_name(district.name)) in own:
                raise InvalidField(f"There is already a district called {own[key].name}.", "districts", place, "name")
            own[key] = district.model_copy(update={"name": known.get(key, district).name})
        if len(known | own) > MOST_DISTRICTS:
            raise InvalidField(f"A map has {MOST_DISTRICTS} districts at most.", "districts")
        placed = [each.name for each in (known | own).values() if each.at and not each.removed]
        checked = []
        for place, district in enumerate(own.values()):
            with at("districts", place):
                parts = {"links": _check_links(district, placed), "benefit": _check_benefit(district.benefit, book)}
            checked.append(district.model_copy(update=parts))
        return rules.model_copy(update={"districts": tuple(checked)})

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        house, campaign_map = ruleset.house, CampaignMap(ruleset.house)
        if campaign_map:
            size = f"{counted(len(campaign_map.districts), 'district')} and {counted(len(campaign_map.gates), 'gate')}"
            yield RuleDifference(
                "Map", "", f"Battles are fought on a map of {size}", version=checksum(house.map.as_written())
            )
        for each in (each for each in house.districts if not each.removed):
            text = ". ".join(describe_benefit(each.benefit)) or "No benefit"
            version = checksum([each.at, sorted(each.links)])
            yield RuleDifference(
                "Map" if each.at else "Holdings", each.name, text, tuple(describe_district(each)), version
            )


def _shipped_districts(book: Book, rules: HouseRules) -> dict[str, District]:
    return {normalise_name(each.name): each for pack in chosen_packs(book, rules) for each in pack.districts}


def _without_districts(rules: HouseRules, before: HouseRules, gone: set[str]) -> Iterator[District]:
    """The club's districts once a pack's are gone. Its saved changes to those, and its links to them, go too."""
    for each in rules.districts:
        if each not in before.districts:
            yield each
        elif normalise_name(each.name) not in gone:
            links = tuple(name for name in each.links if normalise_name(name) not in gone)
            yield each.model_copy(update={"links": links})


def _check_links(district: District, placed: Sequence[str]) -> tuple[str, ...]:
    if district.links and not district.at:
        raise InvalidField(f"{district.name} has no place on the map, so it cannot be linked. Give it one.", "links")

    def find(name: str) -> str:
        if (other := look_up_name(name, placed, "district")) == district.name:
            raise Refusal(f"{other} cannot be linked to itself.")
        return other

    return _respell(district.links, find, "links")


def _check_benefit(benefit: Benefit, book: Book) -> Benefit:
    def find_goods(name: str) -> str:
        kinds = (
            title for key, title in PRICE_KINDS.items() if normalise_name(name) in map(normalise_name, (key, title))
        )
        if found := find_priced(book, name) or next(kinds, None):
            return found
        raise Refusal(unknown_message("item or hireling", name, [*book.equipment(), *book.hirelings()]))

    def find_unit(name: str) -> str:
        if units := find_warriors(book, name):
            return units[0][1].name
        raise Refusal(f"No warband list has a type of warrior called {name}.")

    def find_table(name: str) -> str:
        return look_up(name, book.tables(), "dice table").name

    units = _respell(list(benefit.recruit_prices), find_unit, "benefit", "recruit_prices")
    tables = _respell(list(filter(None, [benefit.instead_of_location])), find_table, "benefit", "instead_of_location")
    respelt = {
        "half_price": _respell(benefit.half_price, find_goods, "benefit", "half_price"),
        "finds": _respell(benefit.finds, lambda name: book.find_hireling(name).name, "benefit", "finds"),
        "recruit_prices": dict(zip(units, benefit.recruit_prices.values(), strict=True)),
        "instead_of_location": "".join(tables),
    }
    return benefit.model_copy(update=respelt)


def _respell(names: Sequence[str], find: Callable[[str], str], *place: str) -> tuple[str, ...]:
    with at(*place):
        return tuple(map(find, names))
