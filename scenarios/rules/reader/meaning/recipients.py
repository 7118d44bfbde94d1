"""Who an award is for."""

import re
from collections.abc import Iterator

from scenarios.rules.reader.entries.entry import AwardEntry
from scenarios.rules.reader.meaning.triggers import KILLS, SPECIAL_ENEMY, gist
from scenarios.rules.reader.words import pattern
from scenarios.rules.reader.words.amounts import GAINS
from scenarios.rules.reader.words.people import ENEMY, HENCHMEN, HERO, LEADER, ROLE, WARRIOR
from scenarios.rules.reader.words.punctuation import is_title_case
from scenarios.rules.reader.words.subjects import find_subject
from scenarios.rules.scenario import Award, Recipient, Trigger

Recipients = tuple[Recipient, ...]
EVERYONE: Recipients = ("hero", "henchmen")
_USUAL_WHO: dict[Trigger, Recipients] = {Trigger.ENEMY_OUT_OF_ACTION: ("hero",), Trigger.WINNING_LEADER: ("leader",)}

_KINDS = [pattern(rf"\b{kind}\b") for kind in (HERO, HENCHMEN, LEADER, WARRIOR)]
_NARROWED_WARRIOR = pattern(rf"(?:{HERO}|{HENCHMEN}) {WARRIOR}|{WARRIOR} ?\({HERO}")
_LEFT_OUT = pattern(
    rf"\b(?:not|never|except|excluding|other than|no(?= \w+ (?:\w+ )?(?:may|can)))(?: (?:for|to|by|a|an|his))* "
    rf"(?P<a>{HENCHMEN}|{HERO})\b|\b(?P<b>{HENCHMEN}|{HERO}) (?:{GAINS} (?:no|nothing)|(?:are )?excluded"
    rf"|(?:cannot|can.t|never|(?:do|does|may|are|is|can)(?: not|n.t| never)) (?:{GAINS}|eligible|qualify|benefit))\b"
)
_NAMED = rf"(?:{HENCHMEN}|{HERO}|{LEADER})"
_LISTED = rf"{_NAMED}(?:(?: and | or | ?[/&] ?)(?:an? )?{_NAMED})?"
_ONLY = pattern(
    rf"(?<!enemy )\b(?P<a>{_LISTED}) only(?! once| gains?| earns?| gets?)\b"
    rf"|(?<!the )(?<!not )\b(?:only|who must be|provided he is) (?:an? |the |for |to )?(?P<b>{_LISTED})\b"
)
_HENCHMEN_TOO = pattern(
    rf"(?<!enemy )\b{HENCHMEN}\b[ ,]{{1,2}}(?:(?:may|can|do|does|are|{GAINS}|this|it|award|eligible) ){{0,4}}"
    r"(?:too|also|as well|included|alike|likewise|the same)\b"
    rf"|, (?:and|or) (?:any|each|every|all) {HENCHMEN}\b"
    rf"|\b(?:(?:as|so) (?:do|does|can|may)|including|includes|even|also (?:to|for)) (?:\w+ )?{HENCHMEN}\b"
)
_WHOEVER_LEADS = pattern(
    r"(?:whoever|hero(?: who)?) (?:leads|led|leading|command(?:s|ed|ing)|(?:is |was )?in (?:charge|command) of) "
    r"the (?:\w+ )?(?:warband|band|side|winners|victors)"
)
_AND_OTHERS = pattern(rf"\b(?:(?:as|so) (?:do|does)|(?:along|together) with|and (?=all|every|each))[\w ]{{0,30}}{ROLE}")
_VICTIM = pattern(
    rf"\b(?:{ENEMY}(?: warband.s)?|(?:{KILLS.pattern}|out|down) (?:an?|the)|(?:each|every)(?= \w+ (?:s?he|they) )) "
    rf"{ROLE}(?:(?: or | and |/){ROLE})?"
)
_ROLE_OR_VICTIM = pattern(rf"(?P<victim>{_VICTIM.pattern})|\b{ROLE}")
_ALL_WARRIORS = pattern(r"\b(?:hench|everyone|(?:all|every|each)(?: \w+){0,3} (?:warrior|fighter|model|member))")
_ALL_HEROES = pattern(r"\b(?:heroes|(?:every|each|any)(?: \w+){0,3} hero)\b")


def who_earns(entry: AwardEntry, trigger: Trigger) -> Recipients:
    granting = entry.granting
    if _WHOEVER_LEADS.search(f"{entry.label}. {granting}"):
        return ("leader",)
    if trigger is Trigger.WINNING_LEADER:
        return _with_the_leader(entry)
    wording = f"{entry.who}. {entry.wording}"
    who = _as_qualified(_first_named(_places_to_look(entry, trigger), trigger), wording)
    if trigger is Trigger.WON and who == EVERYONE and re.search(r"(?i)\b(?:leading|commanding)\b", entry.label):
        return ("leader",)
    return who


def recipient_words(clause: str, award: Award, contexts: list[str]) -> Iterator[re.Match[str]]:
    """The words that the award's recipients account for. A role counts only if one of the `contexts` names them all."""
    yield from (only for only in _ONLY.finditer(clause) if _kinds(only[0]) == award.who)
    yield from (barred for barred in _LEFT_OUT.finditer(clause) if not set(_kinds(barred[0])) & set(award.who))
    yield from _HENCHMEN_TOO.finditer(clause) if "henchmen" in award.who else ()
    yield from _WHOEVER_LEADS.finditer(clause)
    ours = [_VICTIM.sub("", _LEFT_OUT.sub("", text)) for text in contexts]
    subjects = [found["roles"] for text in ours if (found := find_subject(text))]
    agrees = award.who in map(_kinds, [*ours, *subjects])
    is_deed = award.trigger is Trigger.DEED  # whose story may have bystanders
    for role in _ROLE_OR_VICTIM.finditer(clause):
        kinds = _kinds(role[0])
        fits = award.who in (kinds, EVERYONE) or kinds == EVERYONE or (is_deed and kinds != ("henchmen",))
        if (kinds == EVERYONE or is_deed) if role["victim"] else agrees and fits:
            yield role


def _places_to_look(entry: AwardEntry, trigger: Trigger) -> list[str]:
    """The parts of an entry that might name its recipients, the likeliest first."""
    label = entry.label
    texts = [entry.who, *re.findall(r"\(([^()]*)\)", label), entry.granting, *entry.said[:2]]
    # "Saving the Captain" and "Captain Slain" name a victim, so a deed's title counts only if it stands alone.
    is_a_title = trigger is Trigger.DEED and is_title_case(label) and gist(entry.granting, [])
    # "For each Hero in the vault" names recipients, but "for each Hero slain" does not.
    is_a_roll_call = label.startswith("for ") and not KILLS.search(label)
    if not is_a_title and (is_a_roll_call or not SPECIAL_ENEMY.match(label)):
        texts.insert(1 if label[:1].islower() else len(texts), label)
    return list(filter(None, texts))


def _first_named(texts: list[str], trigger: Trigger) -> Recipients:
    usual = _USUAL_WHO.get(trigger, EVERYONE)
    for text in texts:
        if phrase := find_subject(_LEFT_OUT.sub("", text), counts_enemies=trigger is Trigger.ENEMY_OUT_OF_ACTION):
            return _kinds(phrase["roles"]) or usual
    return usual


def _as_qualified(who: Recipients, wording: str) -> Recipients:
    """By "Heroes only", "but not Henchmen" or "Henchmen too", anywhere in the entry."""
    if only := _ONLY.search(wording):
        return _kinds(only["a"] or only["b"])
    if left_out := _LEFT_OUT.search(wording):
        rest: Recipients = ("henchmen",) if _kinds(left_out["a"] or left_out["b"]) == ("hero",) else ("hero",)
        return rest if who == EVERYONE else who
    return EVERYONE if who == ("hero",) and _HENCHMEN_TOO.search(wording) else who


def _kinds(roles: str) -> Recipients:
    hero, henchmen, leader, warrior = (kind.search(roles) for kind in _KINDS)
    # "Henchman model" and "warrior (Hero)" are narrower than "warrior"; "warrior, Henchmen included" is not.
    if warrior and not _NARROWED_WARRIOR.fullmatch(roles):
        return EVERYONE
    if henchmen:
        return EVERYONE if hero else ("leader", "henchmen") if leader else ("henchmen",)
    return ("hero",) if hero else ("leader",) if leader else ()


def _with_the_leader(entry: AwardEntry) -> Recipients:
    """Some texts widen "Winning Leader" to all his Heroes, or to everybody."""
    named, others = find_subject(entry.granting), _AND_OTHERS.search(" ".join(entry.said))
    words = " ".join([entry.who, entry.label, named[0] if named else "", others[0] if others else ""])
    return EVERYONE if _ALL_WARRIORS.search(words) else ("hero",) if _ALL_HEROES.search(words) else ("leader",)
