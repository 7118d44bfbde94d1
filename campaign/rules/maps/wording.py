"""A district and its benefit in words."""

from collections.abc import Iterator

from campaign.rules.maps.districts import Benefit, District, InjuryChance
from campaign.rules.words import counted, join_names


def describe_benefit(benefit: Benefit) -> list[str]:
    """A phrase for each thing that it gives."""
    groups = "" if benefit.veterans_die == "any" else f" for {benefit.veterans_die} groups"
    prices = ", ".join(f"{unit} {gold} gc" for unit, gold in benefit.recruit_prices.items())
    phrases = {
        "income": f"{benefit.income} gc after each battle",
        "explore_dice": f"Roll {_dice(benefit.explore_dice, 'more exploration')}",
        "explore_reroll": f"Re-roll {_dice(benefit.explore_reroll, 'exploration')}",
        "explore_modify": f"Move {_dice(benefit.explore_modify, 'exploration')} up or down by 1",
        "finds_the_most": "An exploration location gives the most gold and goods that its dice can",
        "instead_of_location": f"An explorer may try {benefit.instead_of_location} in place of a location",
        "wyrdstone_percent": f"Wyrdstone sells for {benefit.wyrdstone_percent}% more",
        "rarity_bonus": f"+{benefit.rarity_bonus} on rolls for rare items",
        "half_price": f"Half price: {', '.join(benefit.half_price)}",
        "finds": f"A search always finds {join_names(benefit.finds) if benefit.finds else ''}",
        "recruit_prices": f"Cheaper recruits: {prices}",
        "full_resale": "Weapons and armour sell for their full price",
        "veterans_die": f"3D6 for veterans{groups}",
        "chooses_spells": "A new spell is chosen, not rolled for",
        "second_chances": ". ".join(map(_describe_chance, benefit.second_chances)),
        "wins_pit_fights": "A Hero sold to the Pits wins his fight",
        "text": benefit.text.rstrip("."),
    }
    return [phrases[key] for key in benefit.terms]


def describe_district(district: District) -> Iterator[str]:
    """A phrase for each rule of the district that is not its benefit."""
    if district.gate:
        yield "Gate" + (f": {district.fee} gc to pass with no foothold" if district.fee else "")
    if district.hard_fought:
        yield "Hard fought: only its controller benefits"
    if district.shards:
        yield f"A winner here finds more shards: {district.shards}"
    if district.toll:
        yield f"Toll: {district.toll} gc for its controller when a rival passes through"


def _dice(count: int, kind: str) -> str:
    return counted(count, f"{kind} die", f"{kind} dice")


def _describe_chance(chance: InjuryChance) -> str:
    which = f"Serious Injury {chance.rolls.replace('-', '–')}" if chance.rolls else "a Serious Injury"
    if not chance.needs:
        return f"A Hero may re-roll {which}"
    return f"A Hero escapes {which}" + (f" on {chance.needs}+" if chance.needs > 1 else "")
