"""Reads warbands' ledgers and rosters, in the same few queries however many warbands or battles there are."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import groupby
from operator import itemgetter

from django.db.models import TextField
from django.db.models.functions import Cast

from campaign.rules.loader import load_ruleset
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.problems import ActProblem
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.timeline import ChapterTime, Timeline
from campaign.warbands.cache import cache_ledger, get_cached_ledger
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Act, Chapter, Line, Warband, Warrior
from campaign.warbands.stored_acts import read_problems


def roster_of(warband: Warband) -> Roster:
    """The warband's current roster."""
    return ledger_of(warband).roster


def rosters_of(warbands: Iterable[Warband]) -> dict[int, Roster]:
    """The warbands' current rosters, by warband id."""
    return {warband: ledger.roster for warband, ledger in ledgers_of(warbands).items()}


def roster_after(chapter: Chapter) -> Roster:
    """The roster as it stood once that chapter's battle, and everything that followed from it, was done."""
    return ledger_of(chapter.warband).until(chapter.pk).roster


def ledger_of(warband: Warband) -> Ledger:
    """The warband's current ledger."""
    return ledgers_of([warband])[warband.pk]


def ledgers_of(warbands: Iterable[Warband]) -> dict[int, Ledger]:
    """The warbands' current ledgers, by id. Revisions and rules are fetched afresh, so an old instance does no harm."""
    wanted = list(warbands)
    rows = Warband.objects.filter(pk__in=[each.pk for each in wanted])
    # As text, so that a campaign's rules are parsed once and not for each of its warbands.
    found = rows.values_list("pk", "revision", Cast("campaign__house_rules", TextField()))
    rulesets = {text: load_ruleset(json.loads(text)) for text in {text for _, _, text in found}}
    keys = {pk: (revision, rulesets[text]) for pk, revision, text in found}
    ledgers = ledgers_at(keys, wanted)
    return {warband.pk: ledgers[warband.pk] for warband in wanted}


def ledgers_at(keys: Mapping[int, tuple[str, Ruleset]], warbands: list[Warband]) -> dict[int, Ledger]:
    """The warbands' ledgers, by id, for a caller that has just fetched their revisions and rules. Uses the cache."""
    ledgers, unread = {}, {}
    for warband in warbands:
        revision, ruleset = keys.get(warband.pk) or ("", load_ruleset({}))  # it may have just been deleted
        ledger = get_cached_ledger(warband.pk, revision, ruleset)
        if ledger and ledger.list.slug == warband.list_slug:
            ledgers[warband.pk] = ledger
        else:
            unread[warband] = ruleset
    if unread:
        for pk, ledger in _read_ledgers(unread).items():
            ledgers[pk] = ledger
            if pk in keys:
                cache_ledger(pk, keys[pk][0], ledger)
    return ledgers


def read_ledgers(warbands: Iterable[Warband]) -> dict[int, Ledger]:
    """Reads the warbands' ledgers from the database, by id, without the cache."""
    return _read_ledgers({warband: warband.campaign.ruleset for warband in warbands})


def _read_ledgers(rulesets: Mapping[Warband, Ruleset]) -> dict[int, Ledger]:
    ids = [warband.pk for warband in rulesets]

    times = defaultdict(list)
    chapters = Chapter.objects.filter(warband__in=ids)
    for warband_id, *time in chapters.values_list("warband", "is_battle", "date", "logged_at", "pk", "is_void"):
        times[warband_id].append(ChapterTime._make(time))

    warriors = defaultdict(list)
    for warrior in Warrior.objects.filter(warband__in=ids).defer("story").order_by("pk"):
        warriors[warrior.warband_id].append(warrior.details)

    problems = defaultdict[int, list[ActProblem]](list)
    troubled = Act.objects.filter(warband__in=ids, problems__isnull=False)
    for warband_id, pk, chapter, kind, found in troubled.values_list("warband", "pk", "chapter", "kind", "problems"):
        problems[warband_id] += (
            ActProblem(pk, chapter, kind == EntryKind.REPORT, each) for each in read_problems(found)
        )

    ledgers = {
        warband.pk: Ledger(
            ruleset.book.list_for(warband.list_slug, warband.list_name),
            tuple(warriors[warband.pk]),
            Timeline().followed_by(times[warband.pk]),
            problems=tuple(problems[warband.pk]),
            house=ruleset.house,
        )
        for warband, ruleset in rulesets.items()
    }
    lines = (
        Line.objects.filter(warband__in=ids)
        .order_by("warband", "pk")
        .values_named("warband", "warrior", "chapter", "account", "key", "amount", streamed=True)
    )
    for warband_id, its_lines in groupby(lines, itemgetter(0)):
        ledgers[warband_id] = ledgers[warband_id].plus(line[1:] for line in its_lines)
    return ledgers
