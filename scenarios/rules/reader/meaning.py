"""What an entry pays for, and how often.

A stock award is told from a deed by what is left over: take away the words for surviving, and those that any award
might use, and "Heroes who survive the battle" leaves nothing while "Heroes who survive the trap" leaves "trap".
"""

import re
from typing import Any

from scenarios.rules.fields import MOST_XP
from scenarios.rules.reader.blocks import is_title_case
from scenarios.rules.reader.entry import Entry, grants
from scenarios.rules.reader.recipients import ENEMY, EVERYONE, ROLE, Who, recipients, subject
from scenarios.rules.reader.words import AMOUNT, ATTACKER, DEFENDER, GAINS, OTHER_CURRENCY, XP, either, pattern
from scenarios.rules.scenario import Trigger


def _any_of(words: str) -> re.Pattern[str]:
    return pattern(rf"\b{either(words)}\b")


_ANY_AWARD = pattern(
    rf"\b(?:{ROLE}|{GAINS}|{XP}|{ATTACKER}|{DEFENDER}|"
    + either(
        """a an the any each every all both either one of to for in on at by from with and or if when who whom whose
        whoever whichever that which those these this his her hers their its your our he she they them him you is are
        was were be been being has have had having do does will may can shall should then also still just simply merely
        only even well as too alike included including usual normal normally always extra additional bonus further more
        plus but except points? warbands? bands? gangs? sides? players? compan(?:y|ies) crews? part(?:y|ies) own other
        battles? games? fights? fighting scenario encounter skirmish day night engagement combat fray action end ends
        ended ending over after afterwards during once finish(?:es|ed)? close stops? done play s re apiece instead
        manages? managed able enough lucky rewarded reward goes go paid awards? it itself regardless whether result
        outcome lose loses lost draw part took taking here dust smoke settles clears man men there naturally course
        finally lastly addition additionally otherwise per gives? rather than receiving being mention top time"""
    )
    + r")\b|[^a-z]"
)
_SURVIVES = _any_of(
    r"""surviv\w+ (?:stay\w*|remain\w*|left|get\w*_out|mak\w+_it_out)_(?:alive|standing|breathing) alive
    liv(?:es?|ed|ing)(?:_to_(?:see|tell|fight)(?:_\w+){1,3}|_through)? still_(?:standing|breathing|on_\w+_feet)
    walk\w*_away (?:com\w+|came|mak\w+_it|made_it|get\w*|pull\w*)_through (?:get\w*|com\w+|mak\w+_it)_home in_one_piece
    (?:not|n.t)_(?:dead|die|dying|killed|slain) draw\w*_breath breath(?:es?|ing) see\w*_out outlast\w* outliv\w+
    on_the_roster
    last(?:s|ing)?(?=_(?:out_)?the) escap\w+_with_\w+_li[fv]es? keep\w*_\w+_skins? see\w*_(?:the_)?(?:dawn|morning)"""
)
_ALSO_SURVIVING = pattern(
    r"\b(?:even (?:if|when|though|those).*|whether .*|(?:including|provided|so long as|as long as) .*|out|home|"
    r"com(?:es?|ing)|dawn|dusk|nightfall|morning|injur\w+|rolls?|recovers?|through|least|left|being)\b"
)
_SURVIVING_IT = re.compile(r"^for (?:surviving|living through) the [a-z]+")
_WINS = _any_of(
    r"""win(?:s|ning|ners?)? won victor(?:s|y|ious)? triumph\w* prevail\w* (?:carr\w+|takes?)_the_day
    (?:holds?|holding|held)_the_field com\w+_out_on_top"""
)
_ALSO_WINNING = pattern(
    r"\b(?:lead(?:s|ing)?|led|command(?:s|ed|ing)?|heads?|in charge|surviv\w+|living|alive|belong\w*|fought)\b"
)
_OUT = r"out\W?of\W?action|o\.?o\.?a"
_TAKES = either(r"take[sn]? taking took put\w* cut\w* brings? brought strikes? struck lays? laid")
_KILLS = _any_of(
    rf"""{_OUT} kill(?:s|ed|ing)? slay(?:s|ing)? slain slew fell(?:s|ed|ing)? d[ie]spatch\w* defeat\w* down(?:s|ed|ing)
    casualt(?:y|ies) drop(?:s|ped|ping)? eliminat\w+ vanquish\w* best(?:s|ed) takedowns? scalps? floor(?:s|ed)
    flatten\w* account(?:s|ed)?_for (?:sees?|seen|finish\w*|pick\w*)_off overcomes? slaughter(?:s|ed) butcher(?:s|ed)
    {_TAKES}(?=_(?:\w+_){{0,3}}(?:down|out|low)\b) out$ remove[sd]? beat(?:s|en|ing)? knock\w*_out"""
)
_ALSO_KILLING = _any_of(
    rf"""{ENEMY} {_TAKES} sends? sent sending leaves? left knock(?:s|ed|ing)?(?!_down) cause[sd]? inflict\w* personally
    himself down out low whenever credited scored makes? made blow hand kind sort shooting missiles? melee ranged
    magic means"""
)
_SPECIAL_ENEMY = pattern(
    rf"\b(?:{ENEMY}|per|for each|for every|(?:kills|slays|killing|{_TAKES}) (?:an?|the)|{ATTACKER}|{DEFENDER})"
    r"(?: warband.s)? (?:leader|captain|hero(?:es)?(?! (?:or|and) hench)|(?<!or )hench\w+)\b"
    rf"(?! (?:who|that|{GAINS})\b)|^(?:leader|captain|hero) (?:{_OUT}|slain|killed|down)"
)
_ANY_ENEMY = pattern(
    rf"\b(?:each|every|per|an?|any) (?:{ENEMY}|model|warrior|fighter|member|kill|casualty)|\b(?:enemies|foes|opponents)"
)
_SUFFERED = pattern(r"\b(?:who|that|being|if \w+) (?:is |are |was |gets? |goes |go )?(?:taken|put|knocked|goes|go) out")
_COUNTS = pattern(r"(?<!as )(?<!once )(?<!not )(?<!not \+[0-9] )\b(?:per|for (?:each|every)|on (?:each|every))\b ?")
_GOES_ON_COUNTING = pattern(rf"\W*(?:this|that|\+|per |for e)(?!.*[0-9] ?{OTHER_CURRENCY}\b)")
_EACH_TIME = pattern(
    r"\b(?:(?:each|every) time|whenever|more than once|repeatable|cumulative|multiple times)\b|\(each\)"
)
_NOT_COUNTED = pattern(r"(?:warband|game|battle|player|side|scenario|the rule\w*|usual|normal)\b")
_ONCE = pattern(
    r"\b(?:only once|once only|one time only|just once|once (?:per|a|each|in the) (?:game|battle|warrior|hero|model)|"
    r"(?:no matter|regardless of) how many|however many|(?:not|never|n.t)(?: \w+){0,4} (?:more than once|cumulative|"
    r"repeatable))\b|\(once\)"
)
_THING_FIRST = pattern(
    rf"\W*(?:each|every) (?!(?:(?!an? |the |by )[\w'’]+ ){{0,3}}(?:{ROLE}|who\b))"
    rf"(?!warband|side|player|{ATTACKER}|{DEFENDER})"
)
_SHARED = pattern(
    r"\b(?:shar(?:e[sd]?|ing)|divid\w+|distribut\w+|split|allocat\w+|spread|hand(?:s|ed)? out|dealt? out)\b"
    r"(?: [\w+]+){0,7}? ?\b(?:among|amongst|between|across|freely|out|as (?:he|they|it|you|the player))\b"
    r"|\bpool of\b|\b(?:among|amongst|between) (?:its|their|his|your) (?:\w+ )?(?:heroes|members|warriors)"
)
_LOOT_CLAUSE = pattern(
    rf"(?:[,;]| and| plus| while| as well as)(?: [\w'’]+){{0,7}}? \+?[0-9d][0-9dx+]{{0,6}} ?{OTHER_CURRENCY}\b.*"
)
_CAP = pattern(
    r"\b(?:max\.?|maximum|up to|at most|no more than|limit|capped at)(?: of)? (\+?)([0-9]{1,2})(?: ?(xp|exp))?"
)

_HANDS_OUT = pattern(
    r"(?<=\w) (?:(?:\w+s|(?:(?<=heroes )|(?<=groups )|(?<=henchmen ))\w+)(?: up| down)?|(?:is|are) \w+ed(?: with)?) "
    r"(?=(?:an? )?(?:extra )?\+)"
)
_WHOEVER_LEADS = pattern(
    r"(?:whoever|hero(?: who)?) (?:leads|led|leading|command(?:s|ed|ing)|(?:is |was )?in (?:charge|command) of) "
    r"the (?:\w+ )?(?:warband|band|side|winners|victors)"
)
_AND_OTHERS = pattern(rf"\b(?:(?:as|so) (?:do|does)|(?:along|together) with|and (?=all|every|each))[\w ]{{0,30}}{ROLE}")

_USUAL_WHO: dict[Trigger, Who] = {Trigger.ENEMY_OUT_OF_ACTION: ("hero",), Trigger.WINNING_LEADER: ("leader",)}


def terms_of(entry: Entry, sides: list[str]) -> dict[str, Any]:
    """The fields of an Award that its words decide. `sides` are the names of any sides, which say nothing of a deed."""
    granting = _LOOT_CLAUSE.sub("", entry.granting)
    # At the head of a list, "for surviving the raid" is the battle by another name. Further down it is a hazard.
    label = _SURVIVING_IT.sub("for surviving", entry.label) if entry.heads_list else entry.label
    trigger = _trigger(label, granting, sides)
    who = _who(entry, granting, trigger)
    if trigger in (Trigger.WON, Trigger.WINNING_LEADER):
        trigger = Trigger.WINNING_LEADER if who == ("leader",) else Trigger.WON
    if _SHARED.search(entry.wording) and trigger is not Trigger.ENEMY_OUT_OF_ACTION:
        return {"trigger": Trigger.DEED, "who": who, "scope": "pool", "if_won": trigger is Trigger.WON}
    terms: dict[str, Any] = {"trigger": trigger, "who": who}
    if _repeats(entry, granting, trigger):
        terms |= {"repeat": "each", "cap": _cap(entry)}
    elif trigger is Trigger.DEED and re.search(
        rf"(?i)\b(?:first|only one) (?:\w+ )?{ROLE}", f"{entry.label} {granting}"
    ):
        terms["unique"] = True
    return terms


def _plain(text: str, sides: list[str]) -> str:
    """Without asides, amounts, the verb that hands them out, or the names of sides."""
    text = re.sub(r"\([^()]*\)?|\[[^\[\]]*\]?", " ", text.lower())
    text = _HANDS_OUT.sub(_unless_a_cue, text)
    for side in sides:
        text = re.sub(rf"\b{re.escape(side.removesuffix('s').replace('-', ' '))}s?\b", "attacker", text)
    return " ".join(AMOUNT.sub(" ", text).split()).strip(" .:,;")


def _unless_a_cue(verb: re.Match[str]) -> str:
    return verb[0] if any(cue.search(verb[0]) for cue in (_SURVIVES, _WINS, _KILLS)) else " "


def _says_only(text: str, cue: re.Pattern[str], also: re.Pattern[str]) -> bool:
    return bool(cue.search(text)) and not _ANY_AWARD.sub("", also.sub(" ", cue.sub(" ", text)))


def _stock(text: str) -> Trigger | None:
    if _says_only(text, _WINS, _ALSO_WINNING) and not re.search(r"\b(?:los[et]s?|a (?:fight|combat))\b", text):
        return Trigger.WON
    if _says_only(text, _SURVIVES, _ALSO_SURVIVING):
        return Trigger.SURVIVES
    is_any_enemy = not _SPECIAL_ENEMY.search(text) and not _SUFFERED.search(text)
    if is_any_enemy and (_says_only(text, _KILLS, _ALSO_KILLING) or re.fullmatch(rf"(?:per|for each) {ENEMY}", text)):
        return Trigger.ENEMY_OUT_OF_ACTION
    return None


def _trigger(label: str, granting: str, sides: list[str]) -> Trigger:
    label, granting = _plain(label, sides), _plain(granting, sides)
    by_label = _stock(label)
    if by_label is Trigger.WON and re.search(r"\b(?:leader|captain|commander|chief|boss)", label):
        return Trigger.WINNING_LEADER
    is_beyond_doubt = re.search(rf"surviv|{ENEMY}|^per |^for ", label)
    if by_label and (is_beyond_doubt or not _ANY_AWARD.sub("", granting) or _stock(granting) is by_label):
        return by_label
    if by_label and not _is_special(granting, by_label):
        return by_label
    # A label of the author's own, such as "Still Breathing", is judged by its sentence.
    if not label or not _ANY_AWARD.sub("", label) or re.search(rf"{ROLE}|{ENEMY}|whoever", granting):
        by_sentence = _stock(granting)
        has_one_victim = by_sentence is Trigger.ENEMY_OUT_OF_ACTION and not _ANY_ENEMY.search(granting)
        return by_sentence if by_sentence and not has_one_victim else Trigger.DEED
    return Trigger.DEED


def asks_for_more(entry: Entry) -> bool:
    """Whether its label or its sentence, taken alone, reads as a deed."""
    parts = (_plain(text, []) for text in (entry.label, entry.granting))
    return any(_ANY_AWARD.sub("", part) and not _stock(part) for part in parts)


def _is_special(granting: str, trigger: Trigger) -> bool:
    """Whether the sentence narrows a label as vague as "Victory" or "Out of Action"."""
    if trigger is Trigger.ENEMY_OUT_OF_ACTION:
        return bool(_SPECIAL_ENEMY.search(granting) or _SUFFERED.search(granting) or not _ANY_ENEMY.search(granting))
    cue = _WINS if trigger is Trigger.WON else _SURVIVES
    left_over = _ANY_AWARD.sub(" ", cue.sub(" ", granting)).split()
    return len(left_over) > 2 or bool(re.search(r"\b(?:without|before|within|duel|race|by)\b", granting))


def _who(entry: Entry, granting: str, trigger: Trigger) -> Who:
    if _WHOEVER_LEADS.search(f"{entry.label}. {granting}"):
        return ("leader",)
    texts = [entry.who, *re.findall(r"\(([^()]*)\)", entry.label), granting, *entry.said[:2]]
    # "Saving the Captain" and "Captain Slain" name a victim, so a title-case label counts only if it plainly does not.
    may_name_them = trigger is not Trigger.DEED or not is_title_case(entry.label) or not _plain(granting, [])
    # "For each Hero in the vault" names recipients, but "for each Hero slain" does not.
    is_a_roll_call = entry.label.startswith("for ") and not _KILLS.search(entry.label)
    if may_name_them and (is_a_roll_call or not _SPECIAL_ENEMY.match(entry.label)):
        texts.insert(1 if entry.label[:1].islower() else len(texts), entry.label)
    usual = _USUAL_WHO.get(trigger, EVERYONE)
    who = recipients(
        texts, f"{entry.who}. {entry.wording}", usual, counts_enemies=trigger is Trigger.ENEMY_OUT_OF_ACTION
    )
    if trigger is Trigger.WINNING_LEADER:
        return _with_the_leader(entry, granting)
    if trigger is Trigger.WON and who == EVERYONE and re.search(r"(?i)\b(?:leading|commanding)\b", entry.label):
        return ("leader",)
    further = [said for said in entry.said if said != entry.granting and grants(said)]
    if who == ("hero",) and any(recipients([said], said, who) == ("henchmen",) for said in further):
        return EVERYONE
    return who


def _with_the_leader(entry: Entry, granting: str) -> Who:
    """Some texts widen "Winning Leader" to all his Heroes, or to everybody."""
    named, others = subject(granting), _AND_OTHERS.search(" ".join(entry.said))
    words = " ".join([entry.who, entry.label, named[0] if named else "", others[0] if others else ""])
    if re.search(r"(?i)\b(?:hench|everyone|(?:all|every|each)(?: \w+){0,3} (?:warrior|fighter|model|member))", words):
        return EVERYONE
    return ("hero",) if re.search(r"(?i)\b(?:heroes|(?:every|each|any)(?: \w+){0,3} hero)\b", words) else ("leader",)


def _counts_things(text: str) -> bool:
    recipient = subject(text)
    for counting in _COUNTS.finditer(text):
        # "+1 for each Hero who escapes" names recipients, unless others have been named.
        names_recipients = recipient and recipient.start() == counting.start()
        if not names_recipients and not _NOT_COUNTED.match(text, counting.end()):
            return True
    # "Each sack is worth +1" counts sacks, but "Each archer gains +1" does not count archers.
    is_worth = re.search(r"(?i)\b(?:worth|earns|gives|grants|nets|brings|counts|good for)\b", text)
    has_no_verb = AMOUNT.search(text) and not re.search(rf"(?i)\b(?:{GAINS}|\w+s)(?: an?)?(?: extra)? [+0-9]", text)
    return bool(_THING_FIRST.match(text) and (is_worth or has_no_verb))


def _repeats(entry: Entry, granting: str, trigger: Trigger) -> bool:
    if trigger not in (Trigger.DEED, Trigger.ENEMY_OUT_OF_ACTION):
        return False
    label = _LOOT_CLAUSE.sub("", entry.label)
    counts_in_label = (
        _counts_things(label)
        or (_THING_FIRST.match(label) and not is_title_case(label))
        or (label.lower().startswith("per ") and subject(granting))
    )
    if _ONCE.search(entry.wording) and not re.search(
        r"(?i)\b(?:each|every|per)\b", _ONCE.sub("", f"{label} {granting}")
    ):
        return False
    if trigger is Trigger.ENEMY_OUT_OF_ACTION or counts_in_label:
        return True
    counted = [said for said in entry.said if said == entry.granting or _GOES_ON_COUNTING.match(said)]
    return any(_counts_things(_LOOT_CLAUSE.sub("", said)) for said in counted) or bool(
        _EACH_TIME.search(entry.wording) and not _ONCE.search(entry.wording)
    )


def _cap(entry: Entry) -> int | None:
    cap = _CAP.search(entry.wording)
    if not cap:
        return None
    is_in_points = (cap[1] or cap[3]) and isinstance(entry.xp, int)
    times = int(cap[2]) // int(entry.xp) if is_in_points else int(cap[2])
    return times if 0 < times <= MOST_XP else None
