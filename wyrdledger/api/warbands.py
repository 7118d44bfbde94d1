"""The endpoints for rosters, and the history behind them."""

import datetime
from typing import Literal

from django.http import Http404, HttpRequest
from ninja import Router
from pydantic import Field

from campaign.clubs.access import get_campaign
from campaign.history.careers import Career, CareerChapter
from campaign.history.chapters import ChapterHeading
from campaign.history.records import JournalRecord, RecordState, build_journal_records, list_acts
from campaign.history.warband_history import HistoryChapter, build_warband_history
from campaign.warbands.access import get_chapter, get_warband, get_warrior, visible_to
from campaign.warbands.rosters import ledger_of, roster_after, roster_of
from wyrdledger.api.schemas import (
    ApiSchema,
    Earned,
    Json,
    Paging,
    page_response_schemas,
    paginate_items,
    response_schemas,
    rows_as_dicts,
)
from wyrdledger.exchange.exports.rosters import roster_json

router = Router(tags=["Warbands"])


class Warband(ApiSchema):
    """A warband as it is listed, without its warriors."""

    id: int
    name: str
    type: str = Field(description="The slug of its list.")
    type_name: str
    owner_id: int
    player: str
    rating: int
    is_draft: bool
    is_retired: bool


class Warrior(ApiSchema):
    """A Hero, a Henchman group or a hireling. A group's experience and equipment are for each model."""

    id: int
    name: str
    type: str
    kind: Literal["hero", "henchmen", "hired"]
    xp: int
    models: int = Field(description="0 once he is dead or gone.")
    advances_owed: int
    is_leader: bool
    games_to_miss: int
    fate: str = Field(description="How the last model went, once none is left.")
    profile: dict[str, int | str]
    equipment: dict[str, int]
    skills: list[str]
    spells: list[str]
    conditions: list[str]
    injuries: list[str] = Field(description="Those that lowered a characteristic, even if it has risen again since.")
    upkeep_owed: int = Field(description="The battles for which a hireling has yet to be paid.")
    spells_eased: dict[str, int] = Field(description="By spell, the points off its difficulty.")
    skill_lists: list[str]
    is_large: bool


class Roster(Warband):
    """A warband with its treasury, stash and warriors."""

    campaign_id: int
    gold: int
    wyrdstone: int
    stash: dict[str, int]
    boons: list[str] = Field(description="The conditions of the whole warband.")
    has_fought: bool = Field(description="Here, or before it was imported.")
    arms: dict[str, str] = Field(description="Its colour, and the shape, division and charge of its shield.")
    story: str = Field(description="In Markdown.")
    warriors: list[Warrior] = Field(description="In the order they were hired, the dead among them.")
    flags: list[str] = Field(description="What waits or does not add up, as the roster's page words it.")


class Chapter(ApiSchema):
    """A warband's founding, or one of its battles and what followed."""

    chapter_id: int
    date: datetime.date
    title: str
    battle_id: int | None
    is_void: bool
    result: str
    rivals: list[str]


class Gain(ApiSchema):
    """What one chapter brought one warrior."""

    warrior_id: int
    xp: int
    missed: bool
    fell: bool


class WarbandChapter(Chapter):
    """One chapter of a warband's history."""

    rating: int = Field(description="Once the chapter was done.")
    warriors: list[Gain]


class Experience(Earned):
    """An award of experience, with the kind of source that it came from."""

    source: str


class Advance(ApiSchema):
    """An advance that a warrior has taken or is owed."""

    at: int | None = Field(description="The total that earned it.")
    taken: str = Field(description="Empty while it is owed.")
    is_earned: bool


class Effect(ApiSchema):
    """Something that changed, and the reason, in words."""

    what: str
    why: str


class WarriorChapter(Chapter):
    """One chapter of a warrior's history."""

    awards: list[Experience]
    total: int = Field(description="His experience once the chapter was done.")
    advances: list[Advance]
    events: list[Effect]
    missed: bool


class Change(Effect):
    """Something that an act changed, and for whom."""

    warrior_id: int | None = Field(description="Null for the treasury and the stash.")


class Throw(ApiSchema):
    """A roll of the dice, and whether the site made it."""

    why: str
    die: str
    result: int
    by_site: bool


class LaterStep(ApiSchema):
    """A step that came out differently because of an act."""

    outcome: str
    words: str


class Act(ApiSchema):
    """One thing that somebody did to a warband, as its journal records it."""

    at: datetime.datetime
    by: str
    chapter_id: int
    words: list[str]
    changes: list[Change]
    dice: list[Throw]
    rules_bent: list[str]
    rerolls: list[str] = Field(description="Dice that had another result before this act.")
    is_undone: bool = Field(description="Whether it no longer stands as it was told. `state` says why.")
    state: RecordState
    later_steps: list[LaterStep] = Field(description="What they changed is among `changes`.")


@router.get("/campaigns/{int:campaign_id}/warbands", response=page_response_schemas(Warband))
def list_warbands(request: HttpRequest, campaign_id: int, window: Paging) -> Json:
    """The campaign's warbands. A draft is listed only for whoever keeps it."""
    campaign, member = get_campaign(request, campaign_id)
    fields = ("id", "name", "list_slug", "list_name", "owner_id", "owner__name", "rating", "is_draft", "is_retired")
    found = list(campaign.warbands.filter(visible_to(member)).order_by("id").values_list(*fields))
    return paginate_items(request, window, found, lambda shown: rows_as_dicts(" ".join(Warband.model_fields), shown))


@router.get("/warbands/{int:warband_id}", response=response_schemas(Roster))
def get_roster(request: HttpRequest, warband_id: int) -> Json:
    """A warband's roster as it stands."""
    warband, _ = get_warband(request, warband_id)
    return roster_json(warband, roster_of(warband))


@router.get("/chapters/{int:chapter_id}/roster", response=response_schemas(Roster))
def get_past_roster(request: HttpRequest, chapter_id: int) -> Json:
    """The roster as it stood once that chapter was done."""
    chapter, _ = get_chapter(request, chapter_id)
    return roster_json(chapter.warband, roster_after(chapter))


@router.get("/warbands/{int:warband_id}/history", response=page_response_schemas(WarbandChapter))
def get_warband_history(request: HttpRequest, warband_id: int, window: Paging) -> Json:
    """A warband's rating and what each warrior gained, chapter by chapter, latest first."""
    warband, _ = get_warband(request, warband_id)
    ledger = ledger_of(warband)
    chapters = list(reversed(ledger.chapters))
    return paginate_items(
        request,
        window,
        chapters,
        lambda shown: map(_warband_chapter, reversed(build_warband_history(ledger, shown).stages)),
    )


@router.get("/warriors/{int:warrior_id}/history", response=page_response_schemas(WarriorChapter))
def get_warrior_history(request: HttpRequest, warrior_id: int, window: Paging) -> Json:
    """Where each point of a warrior's experience came from, latest first."""
    warrior, _ = get_warrior(request, warrior_id)
    ledger = ledger_of(warrior.warband)
    if ledger.roster.get(warrior.pk) is None:
        raise Http404
    career = Career(ledger, warrior.pk)
    return paginate_items(
        request, window, career.chapters[::-1], lambda shown: map(_warrior_chapter, reversed(career.episodes(shown)))
    )


@router.get("/warbands/{int:warband_id}/journal", response=page_response_schemas(Act))
def get_journal(request: HttpRequest, warband_id: int, window: Paging) -> Json:
    """Who did what to a warband, when and with which dice, latest first."""
    warband, _ = get_warband(request, warband_id)
    return paginate_items(
        request, window, list_acts(warband)[::-1], lambda shown: map(_act, build_journal_records(warband, shown))
    )


def _chapter(heading: ChapterHeading) -> Json:
    same = {name: getattr(heading, name) for name in ("date", "title", "is_void", "result", "rivals")}
    return same | {"chapter_id": heading.id, "battle_id": heading.battle}


def _warband_chapter(chapter: HistoryChapter) -> Json:
    gains = rows_as_dicts("warrior_id xp missed fell", ((warrior, *cell) for warrior, cell in chapter.cells.items()))
    return _chapter(chapter.heading) | {"rating": chapter.rating, "warriors": gains}


def _warrior_chapter(chapter: CareerChapter) -> Json:
    listed = {name: [each._asdict() for each in getattr(chapter, name)] for name in ("awards", "advances", "events")}
    return _chapter(chapter.heading) | listed | {"total": chapter.total, "missed": chapter.missed}


def _act(record: JournalRecord) -> Json:
    changes = [each._asdict() | {"warrior_id": who} for who, effects in record.effects.items() for each in effects]
    same = {
        name: getattr(record, name) for name in ("at", "by", "words", "rules_bent", "rerolls", "is_undone", "state")
    }
    listed = {name: [each._asdict() for each in getattr(record, name)] for name in ("dice", "later_steps")}
    return same | listed | {"chapter_id": record.chapter, "changes": changes}
