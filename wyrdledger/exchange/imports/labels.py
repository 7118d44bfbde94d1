"""What an import's questions call the campaign's warbands."""

from collections import Counter
from collections.abc import Sequence

from campaign.rules.names import normalise_name
from campaign.warbands.models import Warband


def label_warbands(warbands: Sequence[Warband]) -> dict[int, str]:
    """Each warband's name by its id, with its player and whether it is retired if another shares the name."""
    shared = Counter(normalise_name(each.name) for each in warbands)
    return {
        each.pk: f"{each.name} ({each.owner.name}{', retired' if each.is_retired else ''})"
        if shared[normalise_name(each.name)] > 1
        else each.name
        for each in warbands
    }
