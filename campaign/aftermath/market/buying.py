"""Buying at the Trading Post."""

import math
from collections import Counter

from campaign.aftermath.market.base import (
    MarketAct,
    check_count,
    check_price,
    get_item_holder,
    get_replacement_rule,
)
from campaign.aftermath.market.searching import get_ware_for_sale, why_not_for_sale
from campaign.aftermath.market.stash import give_item
from campaign.aftermath.rolling import get_living_fighter
from campaign.clubs.models import Member
from campaign.rules.accounts import Account
from campaign.rules.aftermath.interpreter import passes_test
from campaign.rules.aftermath.learning import choose_mutation
from campaign.rules.dice import Dice
from campaign.rules.maps.benefits import through
from campaign.rules.names import clean_line
from campaign.rules.references import ItemName, WarriorId
from campaign.rules.refusals import Lacking, Refusal
from campaign.rules.trade.discounts import Discount, best_discount
from campaign.rules.trade.market import HAGGLED, Market, MarketOffer
from campaign.rules.trade.wares import Ware, look_up_ware, roll_price
from campaign.rules.warband.effects import identify_item
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.outfitting import Outfitter
from campaign.rules.warband.roster import Roster
from campaign.rules.words import with_quantity
from campaign.warbands.journal import acting, perform
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.outfits import bought_at_founding
from campaign.warbands.plans import Facts, Plan
from campaign.warbands.rosters import ledger_of
from campaign.warbands.steps import step


class Purchase(MarketAct):
    """Goods from the Trading Post. The price of one is a fact, and a group pays for as many models as it has."""

    use_case = "buy"
    kind = EntryKind.PURCHASE

    item: ItemName
    is_brace: bool
    buyer: WarriorId | None  # None for the stash
    quantity: int
    haggle: bool
    is_heirloom: bool
    finders: tuple[WarriorId | None, ...] = ()  # of each offer that it took up, and so rests on

    def trade(self, plan: Plan, market: Market) -> None:
        buyer = get_item_holder(market.roster, self.buyer)
        ware = get_ware_for_sale(market, self.item, buyer, is_brace=self.is_brace)
        plan.advise(*filter(None, [why_not_for_sale(market, ware)]))
        if not market.roster.has_fought:
            plan.advise("The Trading Post opens after the first battle. Until then, buy from the warband's own lists.")
        if market.roster.list.campaign.succession.rehire == "required":
            plan.advise(*get_replacement_rule(market.roster))
        models = buyer.models if buyer else 1
        lots = self._lots(plan, market, ware, buyer, self.quantity * models)
        discount = _get_discount(plan, market)
        lots = [lot._replace(price=discount.taken_off(lot.price)) for lot in lots]
        paid = sum(lot.price for lot in lots)
        if self.is_heirloom:
            paid += math.ceil(lots[0].price / 2)
        if self.haggle:
            paid -= _haggle(plan, market, ware, max(lot.price for lot in lots))
        count = sum(lot.quantity for lot in lots) // models
        plan.words = f"Bought {with_quantity(ware.item.name, count)}{_for(buyer)}: {paid} gc"
        plan.words += through(plan.note_benefit("purchase.benefit", ware.halved_by or ""))
        plan.words += f" ({discount.source}: {discount.percent}% off)" if discount.percent else ""
        if _fails_test(ware, buyer, plan.dice):
            plan.words = f"Paid {paid} gc{_for(buyer)}, who failed to win {ware.name}"
        else:
            names = Counter(identify_item(market.roster.book, ware.item.name, plan.dice) for _ in range(count))
            for name, each in names.items():
                give_item(plan, buyer, name, each, "Bought")
                plan.words += "" if name == ware.item.name else f". It is a {name}"
        plan.pay(paid, f"{with_quantity(ware.name, self.quantity)}{_for(buyer)}")

    def _lots(self, plan: Plan, market: Market, ware: Ware, buyer: Fighter | None, wanted: int) -> list[MarketOffer]:
        """Picks the lots to buy: what is on offer first, then the rest at the going price."""
        for_group = buyer is not None and buyer.models > 1
        shared_by = buyer.models if buyer and market.house.one_find_arms_a_group else 1
        # A purchase keeps every find that it has taken up.
        needed = min(max(wanted // shared_by, len(self.finders)), wanted)
        offers = (offer for offer in market.offers if offer.ware == ware.name)
        lots = [offer for offer in offers if not for_group or offer.quantity == ware.quantity][:needed]
        self._rely_on_finds(plan, ware, lots, wanted)
        plan.post(*(lot.step(-1) for lot in lots))
        lots += [lot for lot in lots for _ in range(shared_by - 1)][: wanted - len(lots)]
        if ware.rarity and len(lots) < wanted and market.roster.has_fought:
            found = f"Only {len(lots)} of the {wanted} have been found" if lots else "A Hero has to find it first"
            plan.advise(f"{ware.name} is Rare {ware.rarity}. {found}.")
        for number in range(len(lots) + 1, wanted + 1):
            price = roll_price(ware, buyer, plan.dice, f" {number} of {wanted}" if wanted > 1 else "")
            lots.append(MarketOffer(price, ware.quantity, ware.name, None))
        return lots

    def _rely_on_finds(self, plan: Plan, ware: Ware, found: list[MarketOffer], wanted: int) -> None:
        """Notes whose finds are being bought. Planned again, the purchase waits if one that it needs has gone."""
        finders = tuple(lot.finder for lot in found)
        if plan.is_told:
            plan.completed_facts = self.model_copy(update={"finders": finders})
        elif len(found) < min(len(self.finders), wanted):
            [(finder, _)] = (Counter(self.finders) - Counter(finders)).most_common(1)
            raise Lacking(f"The roll that found {ware.name} no longer stands.", Account.STEP, finder)


def buy(
    warband: Warband,
    item: str,
    *,
    by: Member,
    warrior: int | None = None,
    quantity: int = 1,
    haggle: bool = False,
    dice: Dice | None = None,
    anyway: bool = False,
) -> int:
    """Buys for the stash, or for each of a warrior's models, and returns what was paid. Rare goods need an offer."""
    check_count(quantity)
    with acting(by, warband, anyway=anyway) as batch:
        roster = batch.roster(warband)
        buyer, (wanted, is_brace) = get_item_holder(roster, warrior), look_up_ware(item, roster.list)
        is_heirloom = buyer is not None and not is_brace and wanted.name == get_lost_heirloom(warband, roster, buyer)
        facts = Purchase(
            item=wanted.name,
            is_brace=is_brace,
            buyer=warrior,
            quantity=quantity,
            haggle=haggle,
            is_heirloom=is_heirloom,
        )
        plan = batch.perform(warband, facts, dice)
    return -plan.gold_gained


def get_lost_heirloom(warband: Warband, roster: Roster, heir: Fighter) -> str | None:
    """Names the item that a Hero inherited at half price, if he has lost it. Replacing it costs half as much again."""
    if "Inheritance" not in heir.unit.rules:
        return None
    bought = bought_at_founding(ledger_of(warband), heir.id)
    outfitter = Outfitter(roster, heir)
    heirloom = max(bought, key=lambda name: outfitter.offer(name).price, default=None)
    return None if heirloom in heir.items else heirloom


def _get_discount(plan: Plan, market: Market) -> Discount:
    """The best discount of the warband's boons. It is part of the price paid, so it holds even if the boon goes."""
    if not any("percent_off" in condition.effect for condition in market.house.conditions):
        return Discount()
    return Discount._make(plan.dice.fact("purchase.discount", list(best_discount(market.roster))))


def _haggle(plan: Plan, market: Market, ware: Ware, price: int) -> int:
    """Rolls the discount. It is part of the price paid, so it holds even if the haggler turns out to have gone."""
    haggler = next(iter(market.hagglers(ware.item)), None)
    terms = haggler.terms if haggler else {}
    discount = plan.dice.fact("haggle.discount", terms.get("buy_discount"))
    if discount is None:
        raise Refusal("Nobody in the warband can still haggle over that.", field="haggle")
    if haggler and haggler.holder:
        plan.post(step(HAGGLED + haggler.source, warrior=haggler.holder.id))
    off = plan.dice.amount(discount, haggler.label if haggler else "Haggling", purpose="haggle")
    return max(min(off, price - plan.dice.fact("haggle.least", terms.get("min_price", 1))), 0)


def _fails_test(ware: Ware, buyer: Fighter | None, dice: Dice) -> bool:
    """Rolls the test that an item such as a Wolfcloak needs. It is paid for whether or not he passes."""
    stat = ware.item.effect.get("test_to_buy")
    if not stat:
        return False
    if buyer is None:
        raise Refusal(f"{ware.name} needs a test on {stat}, so buy it for the Hero who takes the test.")
    return not passes_test(buyer, stat, dice, ware.name, purpose="purchase.test")


class CustomPurchase(Facts):
    """An item of the player's own, at their price for one."""

    use_case = "buy custom item"
    kind = EntryKind.PURCHASE

    item: ItemName
    price: int
    buyer: WarriorId | None  # None for the stash
    quantity: int

    def plan(self, plan: Plan) -> None:
        buyer, name = get_item_holder(plan.roster, self.buyer), self.item
        if known := plan.roster.list.item(name):
            name = known.name
            plan.advise(f"{name} is in the price list, which sets its price and rarity.")
        paid = self.price * self.quantity * (buyer.models if buyer else 1)
        plan.words = f"Bought {with_quantity(name, self.quantity)}{_for(buyer)} at the player's own price: {paid} gc"
        give_item(plan, buyer, name, self.quantity, "Bought")
        plan.pay(paid, f"{name}{_for(buyer)}")


def buy_custom_item(
    warband: Warband,
    name: str,
    price: int,
    *,
    by: Member,
    warrior: int | None = None,
    quantity: int = 1,
    anyway: bool = False,
) -> int:
    """Buys an item of the player's own, at their price for one. Returns what was paid."""
    name = clean_line(name, "An item's name", field="item")
    check_count(quantity)
    check_price(price)
    facts = CustomPurchase(item=name, price=price, buyer=warrior, quantity=quantity)
    return -perform(warband, facts, by=by, anyway=anyway).gold_gained


def can_buy_mutation(market: Market, fighter: Fighter) -> bool:
    """Whether a skill such as Mutant allows him one that he did not take when he learnt it."""
    skills = (effect.source for effect in market.effects("buy_mutation") if effect.holder is fighter)
    allowed = sum(fighter.skills.get(skill, 1) for skill in skills)
    mutations = (count for name, count in fighter.conditions.items() if fighter.book.find_mutation(name))
    return allowed > 0 and allowed > sum(mutations)


class MutationPurchase(MarketAct):
    """A mutation bought by a warrior whose skill allows one."""

    use_case = "buy mutation"
    kind = EntryKind.PURCHASE

    warrior: WarriorId

    def trade(self, plan: Plan, market: Market) -> None:
        mutant = get_living_fighter(market.roster, self.warrior)
        if not can_buy_mutation(market, mutant):
            raise Lacking(f"{mutant.label} has no skill that lets him buy a mutation now.", Account.SKILL, mutant.id)
        half_price = any(effect.holder is mutant for effect in market.effects("half_price"))
        plan.post(*choose_mutation(market.roster, mutant, plan.dice, half_price=half_price))
        if not plan.changes:
            raise Refusal("No mutation was picked.")
        plan.words = f"Bought {plan.changes[0].key}{_for(mutant)}: {-plan.gold_gained} gc"


def buy_mutation(warband: Warband, warrior: int, *, by: Member, dice: Dice) -> None:
    """Buys a mutation for a warrior whose skill allows one. `dice` answers which."""
    perform(warband, MutationPurchase(warrior=warrior), dice, by=by)


def _for(buyer: Fighter | None) -> str:
    return f" for {buyer.name}" if buyer else ""
