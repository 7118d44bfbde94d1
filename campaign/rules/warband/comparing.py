"""The figures by which two rosters are compared."""

from collections.abc import Callable

from campaign.rules.book.lores import lore_names
from campaign.rules.warband.combat_stats import armour_save
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.gear import has_missile_weapon
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.rout import rout_threshold


def key_figures(roster: Roster) -> dict[str, int]:
    """A roster's totals by their labels, which are the same for every roster."""

    def models(counts: Callable[[Fighter], object]) -> int:
        return sum(fighter.models for fighter in roster if counts(fighter))

    return {
        "Gold left": roster.gold,
        "Rating": roster.rating,
        "Models": roster.models,
        "Heroes": models(lambda each: each.is_hero),
        "Henchmen": models(lambda each: each.is_group),
        "Hired Swords": models(lambda each: each.is_hireling),
        "Rout test at": rout_threshold(roster.fit),
        "Leader's Leadership": roster.leader.stat("Ld") if roster.leader else 0,
        "Wounds in all": sum(fighter.stat("W") * fighter.models for fighter in roster),
        "With a missile weapon": models(has_missile_weapon),
        "With an armour save": models(lambda each: armour_save(roster.list, each)),
        "Wizards and priests": models(lambda each: lore_names(each) or each.unit.lore_choice),
    }
