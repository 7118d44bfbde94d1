"""Steps 6 and 7: looking for rare goods and for special characters."""

from collections.abc import Iterable, Iterator

from campaign.aftermath.market.base import MarketAct, get_market, get_name, is_gone
from campaign.aftermath.rolling import get_living_fighter, pass_command
from campaign.clubs.models import Member
from campaign.rules.accounts import Account
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.dice import Dice
from campaign.rules.maps.benefits import giver_of, through
from campaign.rules.names import look_up
from campaign.rules.references import HirelingName, ItemName, SkillName, WarriorId
from campaign.rules.refusals import Refusal
from campaign.rules.trade.hire_terms import hiring_objections
from campaign.rules.trade.market import (
    FOUND,
    MORE_SEARCHES,
    SEARCHED,
    VISITED,
    Market,
    MarketOffer,
    rarity_roll,
    read_offers,
)
from campaign.rules.trade.merchants import visit_merchant_market
from campaign.rules.trade.wares import Ware, find_ware, look_up_ware, roll_price, upgraded_wares, why_not_sold
from campaign.rules.warband.effects import effects_of
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.warbands.journal import acting, check_rules_bent
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.plans import Plan
from campaign.warbands.steps import step


class Search(MarketAct):
    """The facts of a search. It comes to nothing if its searchers turn out to have gone, and what rested on it waits.

    Made afresh after an undo it is a new act, so a purchase that used the old roll still waits.
    """

    kind = EntryKind.SEARCH

    searchers: tuple[WarriorId, ...]

    def trade(self, plan: Plan, market: Market) -> None:
        if there := [market.roster[warrior] for warrior in self.searchers if not is_gone(plan, warrior)]:
            self.search(plan, market, there)
        else:
            plan.words = f"{', '.join(get_name(plan, warrior) for warrior in self.searchers)} could not search"

    def objections(self, market: Market, searchers: list[Fighter]) -> Iterator[str]:
        """The rules that stand in the way before any die is rolled. It may hold blanks."""
        return map(market.cannot_search, searchers)

    def search(self, plan: Plan, market: Market, searchers: list[Fighter]) -> None:
        """Fills in the plan, for those of the searchers who are there."""
        raise NotImplementedError


def _perform_search(
    warband: Warband, facts: Search, dice: Dice, *, by: Member, anyway: bool, limits: bool = True
) -> Plan:
    """Performs a search, but first stops at any rule against it, so that nobody rolls in vain."""
    with acting(by, warband, anyway=anyway, limits=limits) as batch:
        market = get_market(warband, batch.ledger(warband))
        searchers = [get_living_fighter(market.roster, warrior) for warrior in facts.searchers]
        objections = list(filter(None, facts.objections(market, searchers)))
        check_rules_bent(objections, warband, by=by, anyway=anyway)
        plan = batch.perform(warband, facts, dice)
        plan.advise(*objections)
    return plan


def _offer_made(plan: Plan) -> MarketOffer | None:
    steps = (((each.key, each.warrior), each.amount) for each in plan.changes if each.account == Account.STEP)
    return next(iter(read_offers(steps)), None)


def _use_up_search(plan: Plan, market: Market, hero: Fighter) -> None:
    """Uses up one of a Hero's searches, first rolling for how many he has if a skill gives him more."""
    if not market.done[SEARCHED, hero.id]:
        for effect in effects_of(market.roster, hero, "rare_searches"):
            why = f"Searches for {effect.label}"
            searches = plan.dice.amount(effect.terms["rare_searches"], why, purpose="search.count", warrior=hero.id)
            plan.post(step(MORE_SEARCHES, searches - 1, warrior=hero.id))
    plan.post(step(SEARCHED, warrior=hero.id))


class ItemSearch(Search):
    """One Hero's roll for a rare item."""

    use_case = "search for item"

    item: ItemName
    is_brace: bool

    def objections(self, market: Market, searchers: list[Fighter]) -> Iterator[str]:
        [hero] = searchers
        ware = get_ware_for_sale(market, self.item, hero, is_brace=self.is_brace)
        if ware.rarity is None:
            raise Refusal(f"{ware.name} is common for {hero.label}, so it needs no roll.")
        yield why_not_for_sale(market, ware)
        if missing := [skill for skill in ware.item.needs_skill if ware.item.off_list and skill not in hero.skills]:
            yield f"{hero.label} needs the skill {missing[0]} to look for {ware.name}."
        yield from super().objections(market, searchers)

    def search(self, plan: Plan, market: Market, searchers: list[Fighter]) -> None:
        [hero], dice = searchers, plan.dice
        ware = get_ware_for_sale(market, self.item, hero, is_brace=self.is_brace)
        _use_up_search(plan, market, hero)
        rarity, bonuses = ware.rarity or 0, market.rarity_bonuses(hero, ware.item)
        bonus = sum(bonuses.values())
        score = rarity_roll(hero, f"{hero.label} finds {ware.name} on {rarity - bonus}+", dice) + bonus
        with_bonuses = "".join(f", {source} {bonus:+}" for source, bonus in bonuses.items())
        scored = f"({score} against Rare {rarity}{with_bonuses})"
        if score < rarity:
            plan.words = f"{hero.name} did not find {ware.name} {scored}"
            if ware.item.effect.get("pay_even_if_not_found"):
                plan.pay(roll_price(ware, hero, dice), f"The search for {ware.name}")
            return
        lot = MarketOffer(roll_price(ware, hero, dice), ware.quantity, ware.name, hero.id)
        plan.words = f"{hero.name} found {ware.name} for {lot.price} gc {scored}"
        plan.post(lot.step(1))


def search_for_item(
    warband: Warband, hero: int, item: str, *, by: Member, dice: Dice, anyway: bool = False
) -> MarketOffer | None:
    """Makes a Hero's roll for a rare item. What he finds stays on offer, at the price rolled, until the next battle."""
    wanted, is_brace = look_up_ware(item, warband.list)
    facts = ItemSearch(searchers=(hero,), item=wanted.name, is_brace=is_brace)
    return _offer_made(_perform_search(warband, facts, dice, by=by, anyway=anyway))


def get_ware_for_sale(market: Market, name: str, buyer: Fighter | None, *, is_brace: bool) -> Ware:
    """Finds a ware on this buyer's terms, and refuses one with no price."""
    ware = find_ware(name, market.roster, buyer, is_brace=is_brace)
    if ware.needs_weapon:
        example = next((each.name for each in upgraded_wares(ware.item, market.roster.list, market.house)), ware.name)
        raise Refusal(f"Name the weapon too, as in {example}.", field="item")
    if ware.cost is None:
        raise Refusal(f"{ware.name} has no price at the Trading Post. Give one of your own.", field="item")
    return ware


def why_not_for_sale(market: Market, ware: Ware) -> str:
    """Why it is not sold to this warband, or nothing if it is, or if one has been found."""
    on_offer = any(lot.ware == ware.name for lot in market.offers)
    return "" if on_offer else why_not_sold(ware.item, market.roster.list, market.house)


class PersonaSearch(Search):
    """The rolls of the Heroes who look for a Dramatis Persona."""

    use_case = "search for persona"

    persona: HirelingName

    def objections(self, market: Market, searchers: list[Fighter]) -> Iterator[str]:
        yield from hiring_objections(market, market.roster.book.find_hireling(self.persona))
        yield from super().objections(market, searchers)

    def search(self, plan: Plan, market: Market, searchers: list[Fighter]) -> None:
        persona = market.roster.book.find_hireling(self.persona)
        found = bool(guide := giver_of(market.roster, "finds", persona.name))
        for hero in searchers:
            _use_up_search(plan, market, hero)
            if guide:
                continue
            why = f"{hero.label} (I {hero.stat('I')}) looks for {persona.short_name}"
            die = plan.dice.roll("D6", why, purpose="search.persona", warrior=hero.id)
            found |= die < min(hero.stat("I") + market.house.persona_found_on_equal, 6)
        who = ", ".join(hero.name for hero in searchers)
        plan.words = f"{who} {'found' if found else 'did not find'} {persona.short_name}{through(guide, 'at once,')}"
        plan.post(step(FOUND + persona.name, int(found and not market.done[FOUND + persona.name, None])))


def search_for_persona(
    warband: Warband, character: str, heroes: Iterable[int], *, by: Member, dice: Dice, anyway: bool = False
) -> bool:
    """Sends Heroes after a Dramatis Persona, in place of their rarity rolls. Says whether he has now been found."""
    persona, searchers = warband.campaign.ruleset.book.find_hireling(character), tuple(dict.fromkeys(heroes))
    if not persona.is_persona:
        raise Refusal(f"{persona.name} is a Hired Sword, and is hired without a search.")
    if not searchers:
        raise Refusal("Pick at least one Hero to search.")
    facts = PersonaSearch(searchers=searchers, persona=persona.name)
    plan = _perform_search(warband, facts, dice, by=by, anyway=anyway)
    return plan.ledger.steps_done(plan.chapter_id)[FOUND + persona.name, None] > 0


class SideLine(Search):
    """A skill, such as Banditry, used in place of a search."""

    use_case = "side-line"

    skill: SkillName

    def objections(self, market: Market, searchers: list[Fighter]) -> Iterator[str]:
        self._errand(market, searchers[0])
        return super().objections(market, searchers)

    def search(self, plan: Plan, market: Market, searchers: list[Fighter]) -> None:
        [runner] = searchers
        errand = self._errand(market, runner)
        plan.completed_facts = self.model_copy(update={"skill": errand.source})
        _use_up_search(plan, market, runner)
        outcome = StepOutcome(market.roster, plan.dice, market.house)
        outcome.apply(errand)
        left = [f"{key.replace('_', ' ')} {amount}" for key, amount in outcome.left.items()]
        plan.words = f"{errand.label}: {', '.join([*outcome.words, *left]) or 'nothing came of it'}"
        if outcome.changes and errand.terms.get("spent_even_if_unused"):
            plan.words += ". It keeps for the next battle only, and cannot be sold"
        plan.post(*outcome.changes)
        pass_command(plan, market.roster)

    def _errand(self, market: Market, runner: Fighter) -> Effect:
        errands = {each.source: each for each in market.search_alternatives(runner)}
        if not errands:
            raise Refusal(f"{runner.label} has no skill that he can use in place of a search.")
        return look_up(self.skill, errands, f"side-line of {runner.label}:")


def use_skill_instead_of_search(
    warband: Warband, hero: int, skill: str, *, by: Member, dice: Dice, anyway: bool = False
) -> None:
    """Uses a skill, such as Banditry, that takes the place of his search."""
    _perform_search(warband, SideLine(searchers=(hero,), skill=skill), dice, by=by, anyway=anyway, limits=False)


class MarketVisit(Search):
    """A merchant's visit to one of his own markets."""

    use_case = "visit market"

    def objections(self, market: Market, searchers: list[Fighter]) -> Iterator[str]:
        [visitor] = searchers
        if "markets" not in visitor.unit.effect:
            raise Refusal(f"{visitor.label} knows no markets.")
        if all(effect.holder != visitor for effect in market.merchants):
            yield f"{visitor.label} visits one market after each battle that he ends on his feet."

    def search(self, plan: Plan, market: Market, searchers: list[Fighter]) -> None:
        [visitor] = searchers
        plan.post(step(VISITED, warrior=visitor.id))
        place, lot = visit_merchant_market(market, visitor, plan.dice)
        found = f"{lot.ware} for {lot.price} gc" if lot else "nothing"
        plan.words = f"{visitor.name} found {found} at the {place}"
        if lot:
            plan.post(lot.step(1))


def visit_market(
    warband: Warband, merchant: int, *, by: Member, dice: Dice, anyway: bool = False
) -> MarketOffer | None:
    """Sends a merchant to one of his own markets, which may turn up one lot of goods."""
    return _offer_made(_perform_search(warband, MarketVisit(searchers=(merchant,)), dice, by=by, anyway=anyway))
