"""The list of pages that a phone keeps, each with a version, so that it fetches only those that have changed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Max
from django.utils import timezone

from campaign.battles.models import Battle, Side
from campaign.clubs.models import Campaign, Member
from campaign.glossary.models import Wording
from campaign.rules.checksums import checksum
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from campaign.web.templating import url
from scenarios.library.lookup import get_recent_slugs, get_scenarios, sort_recent_first
from scenarios.library.models import Attachment, OwnScenario

MOST_OWN = 3  # warbands of one player that can play with no signal
MOST_ROSTERS = 200
_NEWS_MINUTES = 15  # for which a copy of the front page is good, unless a roster changes


def get_rules_version(campaign: Campaign) -> str:
    """A text that changes with the campaign's house rules and the club's scenarios."""
    scenarios = OwnScenario.objects.filter(club=campaign.club_id).order_by("pk")
    return checksum((campaign.house_rules, list(scenarios.values_list("pk", "version", "is_removed"))))


def build_manifest(campaign: Campaign, member: Member) -> dict[str, Any]:
    """What `worker.js` keeps of a campaign, most needed first, and which page stands in for which with no signal."""
    rules, now = get_rules_version(campaign), timezone.now()
    playing = campaign.warbands.filter(is_draft=False, is_retired=False)
    warbands = list(playing.annotate(last_fought=Max("sides__battle__date")).order_by("pk"))
    own = [each for each in warbands if each.owner_id == member.pk][-MOST_OWN:]
    games = _list_games(own)
    opponents = checksum([(each.pk, each.name, each.rating) for each in warbands])
    news = checksum(([each.revision for each in warbands], games, int(now.timestamp()) // (60 * _NEWS_MINUTES)))

    pages = {url("news:front", campaign.pk): news, url("clubs:home"): "", url("offline:outbox"): ""}
    for warband in own:
        pages[url("warbands:roster", warband.pk)] = news
        pages[url("offline:kit", warband.pk)] = checksum((warband.revision, rules, opponents, games))
        pages[url("offline:table", warband.pk)] = checksum((warband.revision, rules))
        pages[url("offline:report", warband.pk)] = checksum((warband.revision, rules, opponents))
    if own:
        pages[url("warbands:mine", campaign.pk)] = checksum([each.pk for each in own])
        pages[url("table:new", campaign.pk)] = checksum((rules, opponents, games))
    pages |= {url(name, campaign.pk): news for name in ("battles:list", "warbands:list", "seasons:tonight")}
    pages |= {url(name, campaign.pk): rules for name in ("clubs:house-rules", "library:list")}
    wordings = Wording.objects.filter(club=campaign.club_id).order_by("pk").values_list("pk", flat=True)
    worded = checksum((rules, list(wordings)))
    pages |= {url(name, campaign.pk): worded for name in ("glossary:index", "glossary:reference")}

    due = {warband for _, _, _, sides in games for warband in sides}
    today = club_today()
    likeliest = sorted(warbands, key=lambda each: (each.pk not in due, today - (each.last_fought or today)))
    rosters = {url("warbands:roster", each.pk): _version(each, rules) for each in likeliest[:MOST_ROSTERS]}
    return {
        "pages": pages,
        "rosters": {address: version for address, version in rosters.items() if address not in pages},
        "summaries": {"prefix": f"{url('glossary:entry', campaign.pk)}?", "version": worded},
        "fragments": {f"{url('glossary:reference', campaign.pk)}?panel=1": worded},
        "scenarios": _list_scenarios(campaign, rules, [slug for _, _, slug, _ in games]),
        "standIns": _list_stand_ins(campaign, own, games),
    }


GameRow = tuple[int, str, str, list[int]]  # the battle, its state, its scenario and its warbands


def _list_games(own: Sequence[Warband]) -> list[GameRow]:
    """The games that those warbands have yet to play or to report."""
    owed = Side.objects.filter(warband__in=own, report_data__isnull=True).exclude(battle__state=Battle.State.VOID)
    rows = Side.objects.filter(battle__in=owed.values("battle"), warband__isnull=False).order_by("battle", "pk")
    games = defaultdict(list)
    for battle, state, slug, warband in rows.values_list("battle", "battle__state", "battle__scenario_slug", "warband"):
        games[battle, state, slug].append(warband)
    return [(battle, state, slug, warbands) for (battle, state, slug), warbands in games.items()]


def _version(warband: Warband, rules: str) -> str:
    return checksum((warband.revision, warband.name, rules))


def _list_scenarios(campaign: Campaign, rules: str, arranged: list[str]) -> dict[str, str]:
    attached = Attachment.objects.filter(club=campaign.club_id).values_list("slug", "pk", "version")
    versions = {slug: f"{pk}.{version}" for slug, pk, version in attached}  # one that is cleared counts from 1 again
    scenarios = sort_recent_first(get_scenarios(campaign.club_id), [*arranged, *get_recent_slugs(campaign.pk)])
    return {
        url("library:scenario", campaign.pk, each.slug): f"{rules}{versions.get(each.slug, '')}" for each in scenarios
    }


def _list_stand_ins(campaign: Campaign, own: Sequence[Warband], games: list[GameRow]) -> dict[str, str]:
    """By the address of a page that cannot be kept, the blank page that takes its place."""
    stand_ins: dict[str, str] = {}
    for warband in own:
        table, report = url("offline:table", warband.pk), url("offline:report", warband.pk)
        his = {url("table:new", campaign.pk): table, url("reports:log", campaign.pk): report}
        for battle in (battle for battle, _, _, sides in games if warband.pk in sides):
            his[url("table:game", battle)] = f"{table}?battle={battle}"
            his[url("reports:report", battle)] = f"{report}?battle={battle}"
        stand_ins |= his | {f"{address}?warband={warband.pk}": blank for address, blank in his.items()}
    return stand_ins
