"""Who an award is for."""

import re

from scenarios.rules.reader.words import AMOUNT, GAINS, either, pattern
from scenarios.rules.scenario import Recipient

Who = tuple[Recipient, ...]
EVERYONE: Who = ("hero", "henchmen")

_LEADER = either(r"leaders? captains? commanders? chief(?:tain)?s? boss(?:es)? head_of_the")
_HERO = either(r"hero(?:es|ines?|s)? characters?")
_HENCHMEN = either(r"hench(?:m[ae]n|wom[ae]n)?(?:_groups?)? groups?")
_WARRIOR = either(
    r"warriors? fighters? models? members? survivors? combatants? participants? figures? miniatures? "
    r"any(?:one|body) every(?:one|body) (?:whole|entire)_(?:\w+_)?warband"
)
ROLE = rf"(?:{_LEADER}|{_HERO}|{_HENCHMEN}|{_WARRIOR})\b"
ENEMY = either(r"enem(?:y|ies)(?:.s)? opposing opponents?(?:.s)? rivals?(?:.s)? foes?(?:.s)? adversar(?:y|ies) hostile")

_DETERMINER = either("the a an any each every all his her its their that your one both")
_OUR_PARTICIPLES = either("winning attacking defending surviving living losing remaining participating escorting")
_ADJECTIVE = (
    rf"(?!{_DETERMINER} |{ENEMY} |{GAINS} |{ROLE}(?!.s)|(?:who|that|which|for|to|by|per|and|or|with)\b)[\w'’-]+ "
)
_DESCRIBED = (
    rf"(?:(?:{_DETERMINER} (?:of )?){{1,2}}(?:{_ADJECTIVE}){{0,3}}"
    rf"|(?:{_OUR_PARTICIPLES} |(?!\w+ing )(?!\w+s (?!leader)){_ADJECTIVE}){{0,2}})"
)
_JOIN = (
    r"(?: ?[,(/&+–—-] ?| (?!an? |the |any |each |every ))"
    r"(?:(?:and/or|and|or|nor|plus|including|as well as|along with|whether|be (?:he|it|they)) )?"
)
# One or more roles together, at a place in the sentence where a recipient would stand and a victim would not.
_PHRASE = pattern(
    r"(?:^\W*|[,(;:] ?|\b(?P<after>to|for|per|if|when|whenever|should|among|amongst|between|over|across|then|by"
    rf"|only|plus|but|that|except|gives?|awards?|grants?|earns?) ){_DESCRIBED}"
    rf"(?P<roles>(?:{ROLE}|whoever\b)(?![’']s)"
    rf"(?:(?:, hired swords?)?{_JOIN}(?:{_DETERMINER} (?:of )?){{0,2}}(?:(?:other|{_OUR_PARTICIPLES}) )?{ROLE}){{0,3}})"
)
_BEFORE_VERB = pattern(
    rf"\b{_DETERMINER} (?:{_ADJECTIVE}){{0,3}}(?P<roles>{ROLE}(?:{_JOIN}(?:{_DETERMINER} )?{ROLE}){{0,2}})"
    rf"(?: (?:of|in) the \w+ \w+)?(?: (?:will|may|each|also|then|is|are))? {GAINS} (?:an? )?(?:\w+ )?$"
)
_DOER = pattern(
    rf"(?:^(?:an|any) enemy|\b(?:an?|any|each|every)) (?P<roles>{ROLE}(?: (?:or|and) (?:an? )?{ROLE})?) "
    r"(?!is |was )(?:\w+s|who|that)\b"
)  # "per crate a Hero opens"
_OUR_OWN = pattern(r"\b(?:its|their) (?:\w+ )?(?P<roles>heroes(?: and hench\w+)?|hench\w+)\b")
_CONDITION_FIRST = pattern(r"\W*(?:if|when|whenever|should|once|for (?:each|every)|each time|every time|at the)\b")
_LEFT_OUT = pattern(
    rf"\b(?:not|never|except|excluding|other than|no(?= \w+ (?:\w+ )?(?:may|can)))(?: (?:for|to|by|a|an|his))* "
    rf"(?P<a>{_HENCHMEN}|{_HERO})\b|\b(?P<b>{_HENCHMEN}|{_HERO}) (?:{GAINS} (?:no|nothing)|(?:are )?excluded"
    rf"|(?:cannot|can.t|never|(?:do|does|may|are|is|can)(?: not|n.t| never)) (?:{GAINS}|eligible|qualify|benefit))\b"
)
_NAMED = rf"(?:{_HENCHMEN}|{_HERO}|{_LEADER})"
_LISTED = rf"{_NAMED}(?:(?: and | or | ?[/&] ?)(?:an? )?{_NAMED})?"
_ONLY = pattern(
    rf"\b(?P<a>{_LISTED}) only(?! once| gains?| earns?| gets?)\b"
    rf"|(?<!the )(?<!not )\b(?:only|who must be|provided he is) (?:an? |the |for |to )?(?P<b>{_LISTED})\b"
)
_HENCHMEN_TOO = pattern(
    rf"(?<!enemy )\b{_HENCHMEN}\b[ ,]{{1,2}}(?:(?:may|can|do|does|are|{GAINS}|this|it|award|eligible) ){{0,4}}"
    r"(?:too|also|as well|included|alike|likewise|the same)\b"
    rf"|, (?:and|or) (?:any|each|every|all) {_HENCHMEN}\b"
    rf"|\b(?:(?:as|so) (?:do|does|can|may)|including|includes|even|also (?:to|for)) (?:\w+ )?{_HENCHMEN}\b"
)
_ONLY_RECIPIENTS = pattern(
    rf"(?:(?:{ROLE}|(?:{_DETERMINER}|and|or|only|for|to|of|warband|xp|experience|who|fought)\b)[ ,/&+:]*){{1,9}}"
)


def is_only_recipients(text: str) -> bool:
    """As a table's cell or a sub-heading may be: "Heroes and Henchman groups"."""
    has_role = re.search(rf"(?i)\b{ROLE}|^(?:all|both|any)$", text)
    return bool(has_role and _ONLY_RECIPIENTS.fullmatch(text))


def _kinds(roles: str) -> Who:
    hero, henchmen, leader = (re.search(rf"(?i)\b{kind}\b", roles) for kind in (_HERO, _HENCHMEN, _LEADER))
    warrior = re.search(rf"(?i)\b{_WARRIOR}\b", roles)
    # "Henchman model" and "warrior (Hero)" are narrower than "warrior"; "warrior, Henchmen included" is not.
    if warrior and not re.fullmatch(rf"(?i)(?:{_HERO}|{_HENCHMEN}) {_WARRIOR}|{_WARRIOR} ?\({_HERO}", roles):
        return EVERYONE
    if henchmen:
        return EVERYONE if hero else ("leader", "henchmen") if leader else ("henchmen",)
    return ("hero",) if hero else ("leader",) if leader else ()


def subject(text: str, *, counts_enemies: bool = False) -> re.Match[str] | None:
    """The phrase in a sentence or label that names the recipient."""
    phrases = list(_PHRASE.finditer(text))
    if counts_enemies:
        phrases = [phrase for phrase in phrases if not re.match(r"(?i)per |for (?:each|every) ", phrase[0])]
    if sharers := [phrase for phrase in phrases if (phrase["after"] or "").lower() in ("among", "amongst", "between")]:
        return sharers[0]
    amount = AMOUNT.search(text)
    if amount and (own_clause := [p for p in phrases if p[0][0] in ":;" and p.end() <= amount.start()]):
        return own_clause[-1]
    if amount and _CONDITION_FIRST.match(text):
        # "If a Hero opens the gate, his leader gains +1."
        before = text[: amount.start()]
        main_clause = [p for p in phrases if p.end() <= len(before) and re.match(r"(?i),|then", p[0])]
        main_clause = [p for p in main_clause if not re.search(r"(?i), (?:he|she|they|it)\b", before[p.end() :])]
        if found := next(iter(main_clause), None) or _BEFORE_VERB.search(before):
            return found
    if given := [phrase for phrase in phrases if re.match(r"(?i)(?:to) ", phrase[0]) and _follows_amount(phrase)]:
        return given[0]
    return next(iter(phrases), None) or _DOER.search(text) or _OUR_OWN.search(text)


def _follows_amount(phrase: re.Match[str]) -> bool:
    before = phrase.string[: phrase.start()].rstrip()
    return any(amount.end() == len(before) for amount in AMOUNT.finditer(before))


def recipients(texts: list[str], whole: str, usual: Who, *, counts_enemies: bool = False) -> Who:
    """By the first of the texts to name any, as widened or narrowed anywhere in the whole entry."""
    if only := _ONLY.search(whole):
        return _kinds(only["a"] or only["b"])
    phrases = (subject(_LEFT_OUT.sub("", text), counts_enemies=counts_enemies) for text in texts)
    who = next((kinds for phrase in phrases if phrase and (kinds := _kinds(phrase["roles"]) or usual)), usual)
    left_out = _LEFT_OUT.search(whole)
    if left_out and who == EVERYONE:
        return ("henchmen",) if _kinds(left_out["a"] or left_out["b"]) == ("hero",) else ("hero",)
    return EVERYONE if who == ("hero",) and not left_out and _HENCHMEN_TOO.search(whole) else who
