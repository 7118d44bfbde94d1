"""Who carries what, and one page for each thing that the warband has."""

from django.http import HttpResponse

from campaign.aftermath.market.stash import discard, held, move, sell, why_kept
from campaign.aftermath.market.views.counter import Counter, counter_page
from campaign.aftermath.market.views.trading import objection_to
from campaign.aftermath.market.visits import holder
from campaign.glossary.wordings import glossary_of
from campaign.rules.wares import resale_price


def _move(counter: Counter) -> None:
    source, target, quantity = counter.optional("warrior"), counter.optional("target"), counter.number("quantity", 1)
    move(counter.warband, counter.text("item"), source=source, target=target, quantity=quantity, **counter.acting)


def _sell(counter: Counter) -> None:
    sell(
        counter.warband,
        counter.text("item"),
        warrior=counter.optional("warrior"),
        quantity=counter.number("quantity", 1),
        price=counter.optional("price"),
        dice=counter.dice,
        **counter.acting,
    )


def _discard(counter: Counter) -> None:
    warrior, quantity = counter.optional("warrior"), counter.number("quantity", 1)
    discard(counter.warband, counter.text("item"), by=counter.member, warrior=warrior, quantity=quantity)


@counter_page({"move": ("Moving gear", _move), "sell": ("Selling", _sell), "discard": ("Striking off", _discard)})
def stash(counter: Counter) -> HttpResponse:
    if not counter.text("item"):
        return counter.show("stash", lately=counter.lately())
    roster = counter.ledger.roster
    owner = holder(roster, counter.optional("warrior"))
    item = held(roster, owner, counter.text("item"), 1)
    return counter.show(
        "item",
        item=item,
        owner=owner,
        count=(owner.items if owner else roster.stash)[item],
        explained=glossary_of(counter.member.club_id).explain(item),
        kept=why_kept(roster, owner, item, 1, "no_transfer") or why_kept(roster, owner, item, 1, "no_resale"),
        takers=[(fighter, objection_to(roster, fighter, item)) for fighter in roster if fighter is not owner],
        resale=resale_price(item, roster.list, counter.warband.campaign.house),
    )
