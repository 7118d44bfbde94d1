"""The league points that a batch would change, scored from its unsaved rows as if they were stored."""

from collections.abc import Collection, Iterator
from typing import Any

from django.dispatch import receiver

from campaign.battles.models import STANDING, Battle, Side
from campaign.rules.accounts import Account
from campaign.rules.warband.differences import Difference
from campaign.warbands.batches import Batch
from campaign.warbands.consequences import batch_previewed
from campaign.warbands.kinds import EntryKind
from league.rules.points import SeasonRecord, count_points
from league.seasons.league import League, get_league
from league.seasons.queries import BATTLE_COLUMNS, Rows, unsaved_battle_rows
from league.seasons.results import SideRow, StoredResults, read_records


@receiver(batch_previewed)
def list_point_changes(batch: Batch, **_: object) -> dict[int, list[Difference]]:
    """By warband. A closed season's points are frozen, and a hidden table's are not told."""
    if not _may_change_points(batch):
        return {}
    league = get_league(next(iter(batch.warbands.values())).campaign)
    season = league.season
    if season.closed_on or not season.shows_table_to(batch.by):
        return {}

    def total(record: SeasonRecord) -> int:
        return count_points(record, season.scoring).total(season.scoring.best_results)

    # Everyone is scored, since a leader who now dies in a later battle gives points to that battle's opponent.
    before = league.records_of(league.warbands)
    after = read_records(season, league.calendar, league.warbands, league.warbands, _PendingResults(league, batch))
    totals = ((pk, total(before[pk]), total(after[pk])) for pk in league.warbands)
    return {pk: [Difference("", "League points", was, now)] for pk, was, now in totals if was != now}


def _may_change_points(batch: Batch) -> bool:
    """Whether the batch touches anything that is scored: a battle, a report or a prize."""
    acts = (act for journal in batch.journals.values() for act in journal.acts)
    changed = (act for act in acts if act.draft is not act.stored_draft)
    drafts = [draft for act in changed for draft in (act.draft, act.stored_draft) if draft]
    return (
        any(isinstance(row, Battle) for row in batch.rows)
        or any(draft.kind == EntryKind.REPORT for draft in drafts)
        or any(change.account in (Account.HOLDING, Account.COUNTER) for draft in drafts for change in draft.changes)
    )


class _PendingResults(StoredResults):
    """A season's rows as they will be once a batch is committed."""

    def __init__(self, league: League, batch: Batch) -> None:
        super().__init__(league.season)
        self.batch = batch

    def sides(self, warband_ids: Collection[int] | None) -> Rows:
        battles = {row.pk: row for row in self.batch.rows if isinstance(row, Battle)}
        rows = [row for row in super().sides(warband_ids) if row[0] not in battles]
        if battles:
            rows += (row for battle in battles.values() for row in self._rows_of(battle))
            logged = dict(Battle.objects.filter(campaign=self.season.campaign_id).values_list("pk", "logged_at"))
            logged |= {pk: battle.logged_at for pk, battle in battles.items()}
            rows.sort(key=lambda row: (row[1], logged[row[0]], row[0]))
        return [(*row[:BATTLE_COLUMNS], *self._repriced(SideRow._make(row[BATTLE_COLUMNS:]))) for row in rows]

    def prizes(self, warband_ids: Collection[int]) -> Rows:
        rows = [row for row in super().prizes(warband_ids) if row[0] not in self.batch.journals]
        for pk in self.batch.journals.keys() & warband_ids:
            ledger = self.batch.journals[pk].ledger
            for account in (Account.HOLDING, Account.COUNTER):
                for chapter, key, amount in ledger.subledger(None).chapter_totals(account):
                    rows.append((pk, str(ledger.timeline[chapter].date), account, key, amount))
        return rows

    def _rows_of(self, battle: Battle) -> Iterator[tuple[Any, ...]]:
        if battle.state not in STANDING or not (in_season := unsaved_battle_rows(self.season, battle)):
            return
        [(round_id,)] = in_season
        standing = (battle.is_friendly, battle.is_play_off, battle.state)
        facts = (battle.pk, str(battle.date), battle.scenario_name, round_id, *standing)
        saved = [row for row in self.batch.rows if isinstance(row, Side) and row.battle is battle]
        others = (side for side in Side.objects.filter(battle=battle.pk or 0) if side not in saved)
        for side in (*saved, *(side for side in others if side not in self.batch.deleted)):
            row = SideRow._make(getattr(side, name) for name in SideRow._fields)
            if side.chapter_id is None and side.chapter:
                row = row._replace(chapter_id=self.batch.chapter_id(side.chapter))
            yield (*facts, *row)

    def _repriced(self, side: SideRow) -> SideRow:
        journal = self.batch.journals.get(side.warband_id)
        battle = journal.battles.get(side.chapter_id) if journal else None
        if not (report := battle.report if battle else None):
            return side
        return side._replace(
            enemies_out=report.enemies, took_out_leader=report.took_out_leader, leader_died=report.leader_died
        )
