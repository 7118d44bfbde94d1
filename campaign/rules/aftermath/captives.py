"""What a captor may do with a captive whom he does not give back."""

from collections.abc import Mapping

from campaign.rules.accounts import FREE_DAGGER, Account
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.tables.effects import Terms
from campaign.rules.warband.effects import effects
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster
from campaign.rules.words import with_quantity

SELL = "sell"

_BY_HAND: Terms = {"name": "adjust by hand for what came of it"}
# For each use that a list's `captives` can name: the button, what is said afterwards, and the captor's gain.
_USES: dict[str, tuple[str, str, Terms]] = {
    SELL: ("Sell to slavers", "sold to slavers", {"gold": "D6x5"}),
    "sacrifice": ("Sacrifice: leader +1 XP", "sacrificed", {"leader": {"xp": 1}}),
    "zombie": ("Raise as a Zombie", "killed and raised", {"extra_warrior": "Zombie"}),
    "thrall": ("Make a Wretch of him", "enthralled", {"extra_warrior": "Wretch"}),
    "recruit": ("Press into the crew", "pressed into service", _BY_HAND),
    "pit_fight": ("Lose him in the pit", "lost in the pit", _BY_HAND),
    "engine": ("Lock in the Engine", "shipped away", _BY_HAND),
    "throne": ("Take to the throne", "taken to the throne", _BY_HAND),
    "devour": ("Devour", "devoured", _BY_HAND),
    "labour": ("Put to labour", "worked to death", _BY_HAND),
}


def captive_options(captor: WarbandList) -> dict[str, str]:
    """The things that this warband may do with a captive, as keys with their button labels."""
    uses = (use for use in (SELL, *captor.campaign.captives) if use not in captor.campaign.captives_never)
    return {use: _USES[use][0] for use in uses if use in _USES}


def describe_fate(use: str) -> str:
    """What became of a captive who was put to that use, such as "sold to slavers"."""
    return _USES[use][1]


def dispose_of_captive(name: str, gear: Mapping[str, int], use: str, gain: StepOutcome) -> None:
    """Adds the captor's gain to `gain`, the captive's gear included."""
    _, said, terms = _USES[use]
    cause = Effect(f"{name} {said}", None, terms)
    gain.follow((_slavers_price(gain.roster) if use == SELL else None) or terms, cause)
    for item, count in gear.items():
        gain.post(Account.ITEM, count, item, None, cause)
        gain.words.append(with_quantity(item, count))


def captive_gear(captive: Fighter) -> dict[str, int]:
    return {item: count for item, count in captive.items.items() if count > 0 and item != FREE_DAGGER}


def _slavers_price(roster: Roster) -> Terms:
    return next(({"gold": effect.terms["captive_price"]["Hero"]} for effect in effects(roster, "captive_price")), {})
