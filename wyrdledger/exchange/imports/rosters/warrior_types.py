"""Settling a file's warband list, and each warrior's type and skill lists, with the user."""

from collections import Counter
from collections.abc import Iterator

from campaign.rules.accounts import Account
from campaign.rules.book.skills import SPECIAL, skills_on
from campaign.rules.book.units import CHARACTERISTICS, Kind, Unit, parse_profile
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.names import normalise_name
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from wyrdledger.exchange.imports.parsed import MOST_TOTAL_XP, ParsedRoster, ParsedWarrior
from wyrdledger.exchange.imports.rosters.belongings import Belongings
from wyrdledger.exchange.imports.rosters.guessing import HIRED, guess_list, guess_unit, is_named, units_open_to
from wyrdledger.exchange.imports.rosters.known_names import Known, skill_list_matcher
from wyrdledger.exchange.imports.rosters.name_questions import AS_TYPED, NameQuestions
from wyrdledger.exchange.imports.rosters.warrior_changes import read_figure

UNKNOWN = "Unknown"
LIST_SCOPE, HIRELING_SCOPE, SKILL_LIST_SCOPE, TYPE_SCOPE = "list", "hireling", "skill list", "type "

_LISTS_AT_PROMOTION = ("First", "Second")
_NO_LIST = "none"


def start_ledger(ruleset: Ruleset, read: ParsedRoster, names: NameQuestions) -> Ledger:
    """An empty ledger, of the list that the roster is guessed or said to be of."""
    book = ruleset.book
    guess = guess_list(book, read.type, read.warriors)
    typed = read.type or UNKNOWN
    options = {AS_TYPED: f"Keep as typed: {typed}"} | {each.slug: each.name for each in book.lists_by_name()}
    hint = f'The file says "{read.type}".' if read.type and not (guess and guess.name == read.type) else ""
    slug = names.pick(LIST_SCOPE, read.type, options, guess.slug if guess else AS_TYPED, hint=hint, topic="Warband")
    if slug == AS_TYPED:
        names.unplaced[typed] = "list"
    return Ledger(book.list_for("" if slug == AS_TYPED else slug, typed), house=ruleset.house)


def settle_unit(warrior: ParsedWarrior, warband_list: WarbandList, names: NameQuestions, *, is_export: bool) -> Unit:
    """His type: the one that the file names, or one that the user picks, or else one made from what the file says."""
    unit = guess_unit(warrior, warband_list, exactly=is_export)
    units = {each.name: each for each in (*units_open_to(warrior, warband_list), *filter(None, [unit]))}
    if units and not (unit and is_named(unit, warrior.type)):
        options = {AS_TYPED: "Keep as typed"} | {name: name for name in units}
        guess = unit.name if unit else AS_TYPED
        if warrior.type:
            scope = HIRELING_SCOPE if warrior.kind in HIRED else TYPE_SCOPE + warband_list.slug
            unit = units.get(names.pick(scope, warrior.type, options, guess, hint="A type of warrior."))
        else:
            label = f"The type of {warrior.name}"
            unit = units.get(names.questions.pick("Types that the file does not give", label, options, guess))
        if unit and warrior.type:
            names.matched[warrior.type] = unit.name
    if unit is None:
        names.unplaced[warrior.type or warrior.name] = "type"
    return _with_profile(unit or _own_unit(warrior), warrior)


def settle_skill_lists(
    warrior: ParsedWarrior, unit: Unit, kind: Kind, his: Fighter | None, warband_list: WarbandList, names: NameQuestions
) -> Belongings:
    """The skill lists that he has beyond his type's. A promoted Henchman is asked for his if the file has none."""
    core = (*warband_list.book.skills().core, SPECIAL)
    options = {name: name.capitalize() for name in core}
    lists = list(_named_lists(warrior, options, warband_list, names))
    is_promoted = kind is Kind.HERO and unit.kind is Kind.HENCHMAN and not warrior.fate
    if is_promoted and not lists and not (his and his.holds(Account.SKILL_LIST)):
        learnt = set(map(normalise_name, (*warrior.skills, *warrior.unsorted)))
        likely = [name for name in core if any(normalise_name(s.name) in learnt for s in skills_on(name, warband_list))]
        for which, guess in zip(_LISTS_AT_PROMOTION, (*likely, _NO_LIST, _NO_LIST), strict=False):
            label = f"{which} skill list of {warrior.name}"
            lists.append(names.questions.pick("Promoted Henchmen", label, {_NO_LIST: "Not known"} | options, guess))
    own = (_NO_LIST, *(unit.skill_lists or ()))
    return Counter({Known(Account.SKILL_LIST, name): 1 for name in lists if name not in own})


def _named_lists(
    warrior: ParsedWarrior, options: dict[str, str], warband_list: WarbandList, names: NameQuestions
) -> Iterator[str]:
    matcher = skill_list_matcher(warband_list.book)
    for typed in warrior.skill_lists:
        name = matcher.find(typed) or names.pick(
            SKILL_LIST_SCOPE, typed, {AS_TYPED: "Leave out"} | options, AS_TYPED, hint="A list of skills."
        )
        if name == AS_TYPED:
            names.unplaced[typed] = "skill list"
        else:
            yield name


def _own_unit(warrior: ParsedWarrior) -> Unit:
    kind = warrior.kind or (Kind.HENCHMAN if warrior.models > 1 else Kind.HERO)
    usual = 0 if kind is Kind.PERSONA else 20 if warrior.large else 5
    return Unit(
        name=warrior.type or UNKNOWN,
        kind=kind,
        profile=" ".join(str(read_figure(value)) or "-" for value in warrior.profile or [""] * len(CHARACTERISTICS)),
        skill_lists=None if kind is not Kind.HENCHMAN and not warrior.skill_lists else (),
        large=warrior.large,
        rating=usual + warrior.extra_rating if 0 < warrior.extra_rating <= MOST_TOTAL_XP else None,
        cannot_lead=kind in HIRED,
    )


def _with_profile(unit: Unit, warrior: ParsedWarrior) -> Unit:
    """The unit with any of the file's characteristics that differ in kind, such as 2D6 for 4.

    A difference between two numbers is an advance or an injury instead.
    """
    listed = parse_profile(unit.profile)
    given = ((was, typed, read_figure(typed)) for was, typed in zip(listed, warrior.profile, strict=False))
    own = tuple(
        was if now in ("", "-") or was == typed or type(was) is type(now) is int else now for was, typed, now in given
    )
    return unit if own in ((), listed) else unit.model_copy(update={"profile": " ".join(map(str, own))})
