"""When a warband has to start taking Rout tests."""

import math
from collections.abc import Iterable

from campaign.rules.warband.fighter import Fighter


def rout_threshold(fighting: Iterable[Fighter]) -> int:
    """The casualties at which Rout tests begin: a quarter of the models in the battle, rounded up."""
    return math.ceil(rout_size(fighting) / 4)


def rout_size(fighting: Iterable[Fighter]) -> int:
    """The models that count for Rout tests. One that is half a casualty is a whole model here, and so is a swarm."""
    counted = [fighter for fighter in fighting if fighter.unit.rout_weight]
    swarms = {fighter.unit.name for fighter in counted if fighter.unit.all_count_as_one}
    models = sum(fighter.models + fighter.animals for fighter in counted if fighter.unit.name not in swarms)
    return models + len(swarms)


def rout_casualties(out_of_action: Iterable[tuple[Fighter, int]]) -> float:
    """What the models out of action count for. A swarm counts once, when the last of it is down."""
    total = 0.0
    swarms_down: dict[str, bool] = {}
    for fighter, out in out_of_action:
        if fighter.unit.all_count_as_one:
            swarms_down[fighter.unit.name] = swarms_down.get(fighter.unit.name, True) and out >= fighter.models
        else:
            total += out * fighter.unit.rout_weight
    return total + sum(swarms_down.values())
