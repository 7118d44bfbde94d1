"""Keeps the journals in step with the battles that were fought on the map.

The battles are played through in order, and whatever the journals then have wrong is reversed and posted again.
Control moves at once, even for a warband that was not there. Its benefits and tolls are settled only as each of its
own battles ends, so that no post-battle sequence depends on when another game was logged.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.db.models import Q

from campaign.battles.map_history import FoughtBattle, MapHistory
from campaign.battles.models import STANDING, Battle, Side
from campaign.rules.accounts import Account, Change
from campaign.rules.maps.benefits import SHARDS_DUE, TOLL_DUE, XP_DUE
from campaign.rules.maps.territory import CampaignMap, Territory
from campaign.rules.reports import Result
from campaign.rules.words import join_names
from campaign.warbands.batches import FIRST_UNSAVED_ID, Batch
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Act, Line

_ELSEWHERE = "Other warbands fought there"
_WORDS = {
    (Account.EXPLORED, True): "Explored {}",
    (Account.FOOTHOLD, True): "Gained a foothold in {}",
    (Account.FOOTHOLD, False): "Lost its foothold in {}",
    (Account.HOLDING, True): "Took control of {}",
    (Account.HOLDING, False): "Lost control of {}",
    (Account.BENEFIT, True): "Has the benefit of {}",
    (Account.BENEFIT, False): "No longer has the benefit of {}",
}


class MapEntry(NamedTuple):
    """An entry that a journal should have."""

    warband_id: int
    chapter_id: int
    changes: tuple[Change, ...]


def update_map(batch: Batch, battle: Battle, sides: Sequence[Side], since: datetime.date, history: MapHistory) -> None:
    """Follows a battle's new result or state, which the batch has yet to save, through every journal.

    `since` is the earlier of its old and new dates.
    """
    if not (battle.campaign.house.districts or battle.house.districts):
        return
    battles = [each for each in history.battles if each.id != battle.pk]
    if battle.state in STANDING:
        assert battle.logged_at is not None
        own = [side for side in sides if side.warband_id and side.chapter]
        results = {side.warband_id: side.result for side in own if side.warband_id}
        chapters = {side.chapter.warband_id: batch.chapter_id(side.chapter) for side in own if side.chapter}
        pk, retired = battle.pk or FIRST_UNSAVED_ID, history.retirements.at(battle.logged_at)
        battles.append(FoughtBattle(battle.date, battle.logged_at, pk, battle.district, results, chapters, retired))
        battles.sort(key=lambda each: each[:3])
    first = next((place for place, each in enumerate(battles) if each.date >= since), len(battles))
    wanted = [*_control_entries(battles), *_settlements(battle, battles, first)]
    posted = _read_posted(battle.campaign_id, since)
    missing = [entry for entry in wanted if not (posted[entry] and posted[entry].pop())]
    batch.include(entry.warband_id for entry in missing)
    for warband, chapter, changes in missing:
        batch.entry(batch.warbands[warband], EntryKind.MAP, _describe(changes), chapter_id=chapter).post(*changes)
    if wrong := [act for acts in posted.values() for act in acts]:
        batch.undo(Act.objects.filter(pk__in=wrong))


def _read_posted(campaign_id: int, since: datetime.date) -> defaultdict[MapEntry, list[int]]:
    """The acts that stand, by what they posted: those of `_control_entries`, and the rest from that date on."""
    lines = Line.objects.standing().filter(entry__warband__campaign=campaign_id, entry__kind=EntryKind.MAP)
    rows = lines.filter(Q(account=Account.HOLDING) | Q(reason=_ELSEWHERE) | Q(chapter__date__gte=since)).order_by("pk")
    by_act = defaultdict(list)
    for act, warband, chapter, account, amount, key, reason in rows.values_list(
        "entry__act", "warband", "chapter", "account", "amount", "key", "reason"
    ):
        by_act[act, warband, chapter].append(Change(Account(account), amount, key, None, reason))
    posted = defaultdict(list)
    for (act, warband, chapter), changes in by_act.items():
        posted[MapEntry(warband, chapter, tuple(changes))].append(act)
    return posted


def _control_entries(battles: Sequence[FoughtBattle]) -> Iterator[MapEntry]:
    """Each change of control, and whatever befell a warband that was not there, in its latest battle's chapter."""
    latest, territory = dict[int, int](), Territory()
    for battle in battles:
        latest |= battle.chapters
        name = battle.district
        was, absent = territory.controller(name), territory.footholds[name] - battle.chapters.keys()
        battle.move(territory)
        now = territory.controller(name)
        for warband, amount in ((was, -1), (now, 1)) if was != now else ():
            if warband:
                change = Change(Account.HOLDING, amount, name, None, _ELSEWHERE if warband in absent else "")
                yield MapEntry(warband, latest[warband], (change,))
        for warband in absent - territory.footholds[name]:
            yield MapEntry(warband, latest[warband], (Change(Account.FOOTHOLD, -1, name, None, _ELSEWHERE),))


def _settlements(changed: Battle, battles: Sequence[FoughtBattle], first: int) -> Iterator[MapEntry]:
    """All but control, for each side of each battle from the `first` on."""
    # A settlement rests on the warband's battle before, and on the tolls that it has earned since.
    involved = {warband for each in battles[first:] for warband in each.results}
    previous = {warband: place for place in range(first) for warband in battles[place].results if warband in involved}
    start = min(previous.values(), default=first)
    maps, territory = _read_maps(changed, battles[start:]), Territory()
    for battle in battles[:start]:
        battle.move(territory)
    benefits, tolls = defaultdict[int, set[str]](set), defaultdict[int, Counter[str]](Counter)
    for place, battle in enumerate(battles[start:], start):
        campaign_map = maps[battle.id]
        changes = _fight(battle, territory, campaign_map, tolls) if battle.district else defaultdict(list)
        for warband, chapter in battle.chapters.items():
            had, has, own = benefits[warband], territory.benefits(warband, campaign_map), changes[warband]
            own += (Change(Account.BENEFIT, 1 if name in has else -1, name) for name in sorted(had ^ has))
            own += (Change(Account.STEP, n, TOLL_DUE + name) for name, n in sorted(tolls.pop(warband, {}).items()))
            benefits[warband] = has
            if own and place >= first:
                yield MapEntry(warband, chapter, tuple(own))


def _fight(
    battle: FoughtBattle, territory: Territory, campaign_map: CampaignMap, tolls: Mapping[int, Counter[str]]
) -> defaultdict[int, list[Change]]:
    """Moves the territory on by one battle, adds to the `tolls` earned, and returns each side's changes."""
    name, changes, passed = battle.district, defaultdict[int, list[Change]](list), set[str]()
    district, held = campaign_map.districts.get(name), set(territory.footholds[name])
    for warband, result in battle.results.items():
        own = changes[warband]
        if route := territory.routes(warband, campaign_map).get(name):
            passed.update(route.tolls)
            if route.fee:
                own.append(Change(Account.GOLD, -route.fee, reason=f"Fee at {route.gate}"))
        if name not in territory.explored[warband]:
            own.append(Change(Account.EXPLORED, 1, name))
        if result == Result.WON and district and district.shards:
            own.append(Change(Account.STEP, 1, SHARDS_DUE + name))
        if result == Result.WON and campaign_map.settings.xp_if_shared and territory.is_shared(name, battle.results):
            own.append(Change(Account.STEP, 1, XP_DUE + name))
    for toll in passed:
        tolls[territory.controller(toll) or 0][toll] += 1
    battle.move(territory)
    for warband in held ^ territory.footholds[name]:
        changes[warband].append(Change(Account.FOOTHOLD, -1 if warband in held else 1, name))
    return changes


def _read_maps(changed: Battle, battles: Sequence[FoughtBattle]) -> dict[int, CampaignMap]:
    """By battle id, the map that each was fought on. Today's stands in for one that lacks the battle's district."""
    stored = Battle.objects.filter(campaign=changed.campaign_id, date__gte=battles[0].date) if battles else None
    rules = dict(stored.values_list("pk", "house_rules")) if stored is not None else {}
    rules[changed.pk or FIRST_UNSAVED_ID] = changed.house_rules
    today, found = CampaignMap(changed.campaign.house), {}
    last_rules, then = changed.campaign.house_rules, today
    for battle in battles:
        if rules[battle.id] != last_rules:
            last_rules = rules[battle.id]
            then = CampaignMap(Battle(house_rules=last_rules).house)
        found[battle.id] = then if then and (not battle.district or battle.district in then.districts) else today
    return found


def _describe(changes: Sequence[Change]) -> str:
    names, words = defaultdict(list), []
    for change in changes:
        if phrase := _WORDS.get((change.account, change.amount > 0)):
            names[phrase].append(change.key)
        elif change.account == Account.GOLD:
            words.append(f"{change.reason}: {-change.amount} gc")
    words += (phrase.format(join_names(each)) for phrase, each in names.items())
    return "\n".join(words) or "Has takings from the map to collect when it explores"
