"""Steps 6 and 7: looking for rare goods and for special characters."""

from collections.abc import Iterable

from campaign.aftermath.market.visits import at_market, present
from campaign.clubs.models import Member
from campaign.rules.aftermath.outcomes import Outcome
from campaign.rules.book.hirelings import find_hireling
from campaign.rules.dice import Dice, Option
from campaign.rules.names import look_up
from campaign.rules.refusals import Refusal
from campaign.rules.trade.hire_terms import objections
from campaign.rules.trade.market import FOUND, MORE_SEARCHES, SEARCHED, VISITED, Market, Offer, rarity_roll
from campaign.rules.trade.wares import Ware, find_ware, made_of, unsold
from campaign.rules.warband.effects import effects_of, result_on
from campaign.rules.warband.roster import Fighter
from campaign.rules.warband.succession import succeed
from campaign.warbands.journal import Posting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.steps import step


def search(warband: Warband, hero: int, item: str, *, by: Member, dice: Dice, anyway: bool = False) -> Offer | None:
    """A Hero's rarity roll. What he finds stays on offer, at the price rolled, until the next battle."""
    with at_market(warband, EntryKind.SEARCH, by=by, dice=dice, anyway=anyway) as (entry, market):
        searcher = present(market.roster, hero)
        ware = ware_for_sale(entry, market, item, searcher)
        if ware.rarity is None:
            raise Refusal(f"{ware.name} is common for {searcher.label}, so it needs no roll.")
        if missing := [skill for skill in ware.item.needs_skill if ware.item.off_list and skill not in searcher.skills]:
            entry.advise(f"{searcher.label} needs the skill {missing[0]} to look for {ware.name}.")
        send_out(entry, market, searcher, dice)
        bonuses = market.rarity_bonuses(searcher, ware.item)
        score = rarity_roll(searcher, f"{searcher.label} looks for {ware.name}", dice) + sum(bonuses.values())
        with_bonuses = "".join(f", {source} {bonus:+}" for source, bonus in bonuses.items())
        scored = f"({score} against Rare {ware.rarity}{with_bonuses})"
        if score < ware.rarity:
            entry.words = f"{searcher.name} did not find {ware.name} {scored}"
            if ware.item.effect.get("pay_even_if_not_found"):
                entry.pay(roll_price(ware, searcher, dice), f"The search for {ware.name}")
            return None
        offer = Offer(roll_price(ware, searcher, dice), ware.quantity, ware.name, hero)
        entry.words = f"{searcher.name} found {ware.name} for {offer.price} gc {scored}"
        entry.post(offer.step(1))
    return offer


def ware_for_sale(entry: Posting, market: Market, name: str, buyer: Fighter | None) -> Ware:
    ware = find_ware(name, market.roster, market.house, buyer)
    if ware.needs_weapon:
        example = next((each.name for each in made_of(ware.item, market.roster.list, market.house)), ware.name)
        raise Refusal(f"Name the weapon too, as in {example}.", field="item")
    if ware.cost is None:
        raise Refusal(f"{ware.name} has no price at the Trading Post. Give one of your own.", field="item")
    on_offer = any(offer.ware == ware.name for offer in market.offers)
    if not on_offer and (reason := unsold(ware.item, market.roster.list, market.house)):
        entry.advise(reason)
    return ware


def roll_price(ware: Ware, buyer: Fighter | None, dice: Dice, which: str = "") -> int:
    rolled = dice.amount(ware.dice, f"Price of {ware.name}{which}") if ware.dice else 0
    return max((ware.cost or 0) + rolled - ware.item.effect.get("discount_per_xp", 0) * (buyer.xp if buyer else 0), 0)


def send_out(entry: Posting, market: Market, hero: Fighter, dice: Dice) -> None:
    """Uses up his search."""
    if reason := market.cannot_search(hero):
        entry.advise(reason)
    if not market.done[SEARCHED, hero.id]:
        for effect in effects_of(market.roster, hero, "rare_searches"):
            searches = dice.amount(effect.terms["rare_searches"], f"Searches for {effect.label}")
            entry.post(step(MORE_SEARCHES, searches - 1, warrior=hero.id))
    entry.post(step(SEARCHED, warrior=hero.id))


def seek(
    warband: Warband, character: str, heroes: Iterable[int], *, by: Member, dice: Dice, anyway: bool = False
) -> bool:
    """Sends Heroes after a Dramatis Persona, in place of their rarity rolls. Says whether any of them succeeded."""
    persona = find_hireling(character)
    if not persona.is_persona:
        raise Refusal(f"{persona.name} is a Hired Sword, and is hired without a search.")
    with at_market(warband, EntryKind.SEARCH, by=by, dice=dice, anyway=anyway) as (entry, market):
        searchers = [present(market.roster, hero) for hero in dict.fromkeys(heroes)]
        if not searchers:
            raise Refusal("Pick at least one Hero to search.")
        entry.advise(*objections(market, persona))
        found = False
        for hero in searchers:
            send_out(entry, market, hero, dice)
            die = dice.roll("D6", f"{hero.label} (I {hero.stat('I')}) looks for {persona.short_name}")
            found |= die < min(hero.stat("I") + market.house.persona_found_on_equal, 6)
        who = ", ".join(hero.name for hero in searchers)
        entry.words = f"{who} {'found' if found else 'did not find'} {persona.short_name}"
        entry.post(step(FOUND + persona.name, int(found and not market.done[FOUND + persona.name, None])))
    return found


def run_errand(warband: Warband, hero: int, skill: str, *, by: Member, dice: Dice, anyway: bool = False) -> None:
    """Uses a skill, such as Banditry, that takes the place of his search."""
    with at_market(warband, EntryKind.SEARCH, by=by, dice=dice, anyway=anyway, limits=False) as (entry, market):
        runner = present(market.roster, hero)
        errand = look_up(skill, {each.source: each for each in market.errands(runner)}, f"side-line of {runner.label}:")
        send_out(entry, market, runner, dice)
        outcome = Outcome(market.roster, dice, market.house)
        outcome.apply(errand)
        left = [f"{key.replace('_', ' ')} {amount}" for key, amount in outcome.left.items()]
        entry.words = f"{errand.label}: {', '.join([*outcome.words, *left]) or 'nothing came of it'}"
        entry.post(*outcome.changes)
        entry.post(*succeed(market.roster, entry.roster, market.house))


def visit_market(warband: Warband, merchant: int, *, by: Member, dice: Dice, anyway: bool = False) -> Offer | None:
    """A merchant's visit to one of his own markets, which may turn up one offer."""
    with at_market(warband, EntryKind.SEARCH, by=by, dice=dice, anyway=anyway) as (entry, market):
        visitor = present(market.roster, merchant)
        markets = visitor.unit.effect.get("markets")
        if not markets:
            raise Refusal(f"{visitor.label} knows no markets.")
        if all(effect.holder != visitor for effect in market.merchants):
            entry.advise(f"{visitor.label} visits one market after each battle that he ends on his feet.")
        entry.post(step(VISITED, warrior=merchant))
        place = dice.choose(f"Where {visitor.label} goes", (Option(name, name) for name in markets))
        goods = result_on(markets[place], dice.roll("D6", place))
        if not goods:
            entry.words = f"{visitor.name} found nothing at the {place}"
            return None
        name = _pick("Which he asks for", {name: f"{price} gc" for name, price in goods.items()}, dice)
        offer = _merchants_offer(market, find_ware(name, market.roster, market.house), goods[name], merchant, dice)
        entry.words = f"{visitor.name} found {offer.ware} for {offer.price} gc at the {place}"
        entry.post(offer.step(1))
    return offer


def _merchants_offer(market: Market, ware: Ware, price: int | str, merchant: int, dice: Dice) -> Offer:
    if ware.item.times:
        # His price is a multiple of the plain weapon's, such as x1.5.
        weapons = made_of(ware.item, market.roster.list, market.house)
        prices = {each.name: int((each.cost or 0) // ware.item.times * float(str(price)[1:])) for each in weapons}
        name = _pick("Which weapon", {name: f"{gold} gc" for name, gold in prices.items()}, dice)
        return Offer(prices[name], 1, name, merchant)
    doses = dice.roll("D3", f"Doses of {ware.name}") if ware.item.cat in ("poison", "drug") else ware.quantity
    return Offer(dice.amount(price, f"Price of {ware.name}"), doses, ware.name, merchant)


def _pick(why: str, notes: dict[str, str], dice: Dice) -> str:
    options = [Option(name, f"{name}, {note}") for name, note in notes.items()]
    return dice.choose(why, options) if len(options) > 1 else options[0].value
