"""The campaign's story, latest first: posts, battles and what came of them, newcomers and champions."""

import datetime
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from campaign.battles.listing import BattleSummary, summarise_battles
from campaign.battles.stakes import describe_stakes
from campaign.clubs.cache import cached_for_club
from campaign.clubs.models import Campaign
from campaign.rules.accounts import Fate
from campaign.rules.arms import Arms
from campaign.rules.book.units import Kind
from campaign.rules.words import join_names
from league.news.queries import account_rows, consequence_rows, latest_news_rows

EXCERPT = 420  # characters


class Consequence(NamedTuple):
    """A death, a promotion or a prize that came of a battle."""

    kind: str  # death, promotion or prize
    words: str
    warrior_id: int | None = None
    epitaph: str = ""


class Excerpt(NamedTuple):
    """The start of a text, and whether more follows."""

    text: str  # Markdown
    is_cut: bool


class ChronicleItem(NamedTuple):
    """One thing that happened in the campaign."""

    kind: str  # battle, post, briefing, warband, champion or prize
    date: datetime.date
    id: int  # of the battle, the post, the warband or the prize
    title: str
    detail: Excerpt
    arms: Arms | None  # of the warband, champion or winner of the prize
    battle: BattleSummary | None
    consequences: Sequence[Consequence]
    accounts: Sequence[tuple[str, Excerpt]]  # by warband's name


class Chronicle(NamedTuple):
    """One page of the campaign's story."""

    events: list[ChronicleItem]
    page: int
    has_more: bool


def get_chronicle(campaign: Campaign, page: int = 1, size: int = 15, *, is_public: bool = False) -> Chronicle:
    """One page of the chronicle, which is read only once between the club's saves."""
    key = f"chronicle:{campaign.pk}:{page}:{size}:{is_public}"
    return cached_for_club(campaign.club_id, key, lambda: _build_chronicle(campaign, page, size, is_public))


def _build_chronicle(campaign: Campaign, page: int, size: int, is_public: bool) -> Chronicle:
    end = page * size
    rows = latest_news_rows(campaign.pk, end + 1, EXCERPT + 1, is_public)
    found = sorted(rows, key=lambda row: row[:6], reverse=True)
    shown = found[end - size : end]
    ids = [pk for _, _, kind, pk, *_ in shown if kind == "battle"]
    battles = {each.id: each for each in summarise_battles(ids)}
    consequences, accounts = get_consequences(ids), _accounts(ids)
    events = [
        ChronicleItem(
            kind,
            datetime.date.fromisoformat(date),
            pk,
            headline(battles[pk]) if kind == "battle" else title,
            excerpt(detail),
            Arms(*arms) if any(arms) else None,
            *((battles[pk], consequences[pk], accounts[pk]) if kind == "battle" else (None, (), ())),
        )
        for date, _, kind, pk, title, detail, *arms in shown
    ]
    return Chronicle(events, page, len(found) > end)


def headline(battle: BattleSummary) -> str:
    """Who beat whom."""
    won, drew, lost = ([side.name for side in battle.sides if side.result == each] for each in ("won", "draw", "lost"))
    if won:
        return f"{join_names(won)} beat {join_names(drew + lost)}" if drew or lost else f"{join_names(won)} won"
    if len(drew) > 1:
        return f"{drew[0]} drew with {join_names(drew[1:])}" + (f"; {join_names(lost)} lost" if lost else "")
    return "; ".join(f"{join_names(names)} {verb}" for names, verb in ((drew, "drew"), (lost, "lost")) if names)


def excerpt(text: str, longest: int = EXCERPT) -> Excerpt:
    """Cuts a text short, at the end of a paragraph if it can, so that no emphasis or link is left open."""
    if len(text) <= longest:
        return Excerpt(text, False)
    start = re.sub(r"!\[[^\]]*(\]\([^)]*|\])?$", "", text[:longest])  # less a picture that is cut in two
    paragraphs = start.rpartition("\n\n")[0]
    return Excerpt(paragraphs if len(paragraphs) > longest // 4 else (start.rpartition(" ")[0] or start) + "…", True)


def get_consequences(
    battle_ids: Sequence[int], *, with_holder_now: bool = False
) -> defaultdict[int, list[Consequence]]:
    """What came of those battles as they now stand, by battle id."""
    rows, consequences = consequence_rows(battle_ids), defaultdict(list)
    if staked := {battle for battle, warband, *_ in rows if warband is None}:
        for battle, lines in describe_stakes(staked, with_holder_now=with_holder_now).items():
            consequences[battle] = [Consequence("prize", words) for words in lines]
    for battle, warband, *row in rows:
        if warband is not None:
            consequences[battle].append(_consequence(warband, *row))
    return consequences


def _consequence(warband: str, key: str, amount: int, warrior: int, name: str, kind: str, epitaph: str) -> Consequence:
    if key == Fate.HIRED:
        return Consequence("promotion", f"{name} of {warband} became a Hero", warrior)
    if kind == Kind.HENCHMAN:
        return Consequence("death", f"{name} of {warband}: {-amount} died", warrior, epitaph)
    return Consequence("death", f"{name} of {warband} died", warrior, epitaph)


def _accounts(battle_ids: Sequence[int]) -> defaultdict[int, list[tuple[str, Excerpt]]]:
    accounts = defaultdict(list)
    for battle, warband, text in account_rows(battle_ids, EXCERPT + 1):
        accounts[battle].append((warband, excerpt(text)))
    return accounts
