"""A hired merchant's own markets."""

from campaign.rules.dice import Dice, Option, about
from campaign.rules.ids import Thing, id_of
from campaign.rules.trade.market import Market, MarketOffer
from campaign.rules.trade.wares import Ware, find_ware, upgraded_wares
from campaign.rules.warband.effects import result_on
from campaign.rules.warband.fighter import Fighter


def visit_merchant_market(market: Market, merchant: Fighter, dice: Dice) -> tuple[str, MarketOffer | None]:
    """Asks which market a merchant visits, and returns its name with what he is offered there."""
    places = merchant.unit.effect["markets"]
    place = dice.choose(
        f"Where {merchant.label} goes", (Option(name, name) for name in places), purpose="merchant.market"
    )
    goods = result_on(places[place], dice.roll("D6", place, purpose="merchant.goods"))
    if not goods:
        return place, None
    name = _pick("Which he asks for", {name: f"{price} gc" for name, price in goods.items()}, dice, "merchant.item")
    return place, _roll_offer(market, find_ware(name, market.roster), goods[name], merchant.id, dice)


def _roll_offer(market: Market, ware: Ware, price: int | str, merchant: int, dice: Dice) -> MarketOffer:
    if ware.item.times:
        # His price is a multiple of the plain weapon's, such as x1.5.
        weapons = upgraded_wares(ware.item, market.roster.list, market.house)
        prices = {each.name: int((each.cost or 0) // ware.item.times * float(str(price)[1:])) for each in weapons}
        name = _pick("Which weapon", {name: f"{gold} gc" for name, gold in prices.items()}, dice, "merchant.weapon")
        return MarketOffer(prices[name], 1, name, merchant)
    is_dosed = ware.item.cat in ("poison", "drug")
    doses = dice.amount("D3" if is_dosed else ware.quantity, f"Doses of {ware.name}", purpose="merchant.doses")
    gold = dice.amount(price, f"Price of {ware.name}", purpose=about("merchant.price", ware.item.id or ware.name))
    return MarketOffer(gold, doses, ware.name, merchant)


def _pick(why: str, notes: dict[str, str], dice: Dice, purpose: str) -> str:
    options = [Option(name, f"{name}, {note}", id=id_of(Thing.ITEM, name)) for name, note in notes.items()]
    return dice.choose_unless_only(why, options, purpose=purpose)
