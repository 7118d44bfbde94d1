"""House rules for the benchmark's campaigns, different in every club."""

from typing import Any

from campaign.clubs.house import set_house_rules
from campaign.clubs.models import Campaign, Member


def add_house_rules(campaign: Campaign, changes: int, *, by: Member) -> None:
    """Gives the campaign about that many changes, in tenths of one kind each. No other campaign has the same."""
    book, own, tenth = campaign.ruleset.book, f"of club {campaign.pk}", changes // 10
    unofficial = [name for name, item in book.equipment().items() if item.cost and item.grade != "core"]
    summary = "It does something at the table that takes about a line of text to explain."
    rules: dict[str, Any] = {
        "items": [
            *(
                {"name": f"Pole {number} {own}", "cat": "melee", "cost": 5, "strength": "user", "summary": summary}
                for number in range(2 * tenth)
            ),
            *({"name": name, "rarity": 9} for name in unofficial[:tenth]),
        ],
        "skills": [{"name": f"Knack {number} {own}", "list": "combat", "summary": summary} for number in range(tenth)],
        "hirelings": [{"name": name, "upkeep": 10} for name in list(book.hirelings())[:tenth]],
        "prices": dict.fromkeys(unofficial[tenth : 3 * tenth], 1 + campaign.pk % 50),
        "price_percent": {"blackpowder": 67, "henchmen": 70 + 10 * (campaign.pk % 3)},
        "caps": dict.fromkeys(unofficial[3 * tenth : 4 * tenth], 20),
        "banned": unofficial[len(unofficial) - tenth :],
        "notes": [{"name": f"Custom {number}", "text": summary} for number in range(tenth)],
    }
    set_house_rules(campaign, rules, by=by)
