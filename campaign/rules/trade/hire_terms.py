"""Who may hire whom, and what a hireling asks of this warband."""

from collections.abc import Iterator, Mapping

from campaign.rules.accounts import Fate
from campaign.rules.aftermath.interpreter import passes_test
from campaign.rules.book.book import Book
from campaign.rules.book.hirelings import Hireling, HirelingVariant, hireling_of
from campaign.rules.book.warband_list import HiringTerms, WarbandList
from campaign.rules.dice import Dice, Option
from campaign.rules.house_rules import HIRELING_KINDS
from campaign.rules.maps.benefits import giver_of, through
from campaign.rules.trade.market import REFUSED, Market
from campaign.rules.warband.limits import places_lacking
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted

_INCLUDES = {"includes_elves": ("elf", "druchii"), "includes_dwarfs": ("dwarf",)}
# An entry open to one of these speaks of a sort of warband, and names none.
_SORTS = ("any-good", "any-evil", "any-human")
_NO_TERMS = HiringTerms()


def will_serve(entry: HirelingVariant, warband_list: WarbandList) -> bool:
    """Whether a hireling's own entry lets that list hire him."""
    if isinstance(entry, Hireling) and warband_list.is_among(entry.also):
        return True
    return not warband_list.is_among(entry.never) and (not entry.only or warband_list.is_among(entry.only))


def _list_hires(warband_list: WarbandList, hireling: Hireling, *, willing: bool) -> bool:
    """Whether the list may hire him. Its own rules narrow or widen what his entry says, which is `willing`."""
    terms = warband_list.hired_swords or _NO_TERMS
    if hireling.name in terms.never or set(hireling.kinds) & set(terms.never_kinds):
        return False
    if hireling.name in (terms.only or ()) or _hired_by_the_like(warband_list.book, terms.like, hireling):
        return True
    names_it = terms.plus_named and warband_list.is_among(name for name in hireling.only if name not in _SORTS)
    return willing and (terms.only is None or names_it or bool(set(hireling.kinds) & set(terms.only_kinds)))


def _hired_by_the_like(book: Book, like: tuple[str, ...], hireling: Hireling) -> bool:
    if not like or hireling.hero:
        return False
    if "any" in like:
        return not hireling.is_persona
    models = (each for each in book.lists().values() if each.is_among(like))
    own_terms = (each for each in models if not (each.hired_swords and each.is_among(each.hired_swords.like)))
    return any(_list_hires(each, hireling, willing=will_serve(hireling, each)) for each in own_terms)


def is_for_hire_to(roster: Roster, hireling: Hireling) -> bool:
    """Whether the campaign and the warband's list allow him at all."""
    return not any(_list_objections(roster, hireling, ()))


def _list_objections(roster: Roster, hireling: Hireling, learnt: tuple[str, ...]) -> Iterator[str]:
    """`learnt` names the lists whose Hired Swords the warband has earned the right to hire."""
    name = hireling.short_name
    if barred := roster.house.why_hireling_is_barred(hireling):
        yield barred
    if hireling.grade not in roster.house.grades and not hireling.is_added:
        yield f"{name} is grade {hireling.grade}, which this campaign does not use."
    willing = will_serve(hireling, roster.list) or any(_includes(roster, key) for key in hireling.upkeep_if)
    in_some_variant = not hireling.variants or any(will_serve(variant, roster.list) for variant in hireling.variants)
    is_hired = _list_hires(roster.list, hireling, willing=willing) or _hired_by_the_like(roster.book, learnt, hireling)
    if not (is_hired and in_some_variant):
        yield f"{roster.list.name} cannot hire {name}."


def hiring_objections(market: Market, hireling: Hireling) -> Iterator[str]:
    """Each rule against this warband hiring him now. Gold, and finding a character, are another matter."""
    roster, name = market.roster, hireling.short_name
    yield from _list_objections(roster, hireling, tuple(each.terms["hires_as"] for each in market.effects("hires_as")))
    if hireling.needs_warrior and not any(roster.is_one_of(fighter, hireling.needs_warrior) for fighter in roster):
        yield f"{name} joins only a warband with a {' or '.join(hireling.needs_warrior)}."
    if market.done[REFUSED + hireling.name, None]:
        yield f"{name} has already said no after this battle."
    if hireling.hero:
        yield from _place_as_hero(roster, hireling.name, hireling.hero.replaces)
    yield from _objections_from_earlier_hires(market, hireling)


def _place_as_hero(roster: Roster, name: str, replaces: str) -> Iterator[str]:
    """Why there is no place for him among the Heroes."""
    if roster.models_by_unit[name]:
        yield f"The warband already has a {name}."
    yield from (breach.message for breach in places_lacking(roster, name, 1, (replaces,)))


def _objections_from_earlier_hires(market: Market, hireling: Hireling) -> Iterator[str]:
    name = hireling.short_name
    for fighter, other in market.ever_hired:
        tally = market.report.warriors.get(fighter.id) if market.report else None
        if other is not hireling:
            if fighter.models and (other.name in hireling.not_with or hireling.name in other.not_with):
                yield f"{name} will not serve beside {other.short_name}."
        elif hireling.skip_battles and tally and not tally.absent:
            yield f"The warband must fight a battle without {name} first."
        elif hireling.never_returns and fighter.fate == Fate.LEFT:
            yield f"{name} never returns once left unpaid."


def _includes(roster: Roster, key: str) -> bool:
    kinds = ((fighter.unit.race, *(each.kinds if (each := hireling_of(fighter)) else ())) for fighter in roster)
    return key in _INCLUDES and any(kind in _INCLUDES[key] for his in kinds for kind in his)


def _fee(roster: Roster, usual: int, otherwise: Mapping[str, int]) -> int:
    return next((fee for key, fee in otherwise.items() if roster.list.is_among([key]) or _includes(roster, key)), usual)


def hire_fee(roster: Roster, hireling: Hireling) -> int:
    return _fee(roster, hireling.hire, hireling.hire_if) // (2 if who_halves_fee(roster, hireling) else 1)


def who_halves_fee(roster: Roster, hireling: Hireling) -> str:
    """The district or relic that halves the fixed part of his hire fee, if any."""
    return giver_of(roster, "half_price", hireling.name, HIRELING_KINDS[hireling.kind])


def upkeep_fee(roster: Roster, hireling: Hireling, usual: int | None = None) -> int:
    """The upkeep that he asks of this warband. `usual` is what he was hired for, if he has been."""
    return _fee(roster, hireling.upkeep if usual is None else usual, hireling.upkeep_if)


def reduced_upkeep(hireling: Hireling) -> dict[str, int]:
    """Fees that depend on what happened at the table. Such a key is a sentence; a warband's is a slug."""
    return {happened: fee for happened, fee in hireling.upkeep_if.items() if " " in happened}


def agrees_to_join(roster: Roster, hired: Hireling, dice: Dice) -> bool:
    """Makes any roll that hiring him takes, and returns whether he joins."""
    name, needs = hired.short_name, hired.hire_roll
    if hired.joins_underdog:
        gaps = [Option(gap, gap, f"Joins on {least}+") for gap, least in hired.joins_underdog.items()]
        gap = dice.choose("How much higher the next enemy's rating is", gaps, purpose="hireling.rating-gap")
        needs = hired.joins_underdog[gap]
    if needs:
        return dice.roll("D6", f"{name} joins on {needs}+", purpose="hireling.joins") >= needs
    if stat := hired.effect.get("test_to_buy"):
        summoners = (fighter for fighter in roster if roster.is_one_of(fighter, hired.needs_warrior))
        summoner = max(summoners, key=lambda fighter: fighter.stat(stat), default=None)
        return summoner is None or passes_test(summoner, stat, dice, f"Summoning {name}", purpose="hireling.summons")
    return True


def asking_fee(roster: Roster, hired: Hireling) -> str:
    """His hire fee in words, such as "30 gc" or "1 shard"."""
    gold = " + ".join(filter(None, (str(hire_fee(roster, hired)), hired.hire_dice)))
    halved = through(who_halves_fee(roster, hired))
    return counted(hired.hire_shards, roster.house.shard) if hired.hire_shards else f"{gold} gc{halved}"
