"""Planning a `BattleInput` as a battle, its sides and their reports.

Logging, filing a report, correcting and settling all end here, so they cannot price a battle differently.
"""

from collections.abc import Iterable
from dataclasses import replace

from django.utils import timezone

from campaign.battles.district_choice import DistrictChoice, find_district
from campaign.battles.facts import build_battle_facts
from campaign.battles.map_history import MapHistory
from campaign.battles.map_journals import update_map
from campaign.battles.models import Battle, Side
from campaign.battles.prizes import update_staked_prizes
from campaign.rules.dice import Dice
from campaign.rules.names import LONGEST_REASON
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Report
from campaign.warbands.batches import Batch
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Act, Chapter
from campaign.warbands.stored_acts import read_problems
from scenarios.reports.drafts import pass_on_drafts
from scenarios.reports.facts import BattleReport, get_report_act, list_missing, merge_waiting_tallies
from scenarios.reports.inputs import BattleInput
from scenarios.reports.lineup import Lineup, build_lineup
from scenarios.reports.outdated_rewards import flag_outdated_rewards
from scenarios.rules.claims import claimed_twice, depends_on_role, role_needed_message
from scenarios.rules.pricing import price_report
from scenarios.rules.scenario import Scenario


def record(batch: Batch, battle: Battle, sides: list[Side], battle_input: BattleInput) -> list[Side] | None:
    """Makes the battle and its warbands' journals match the input. Returns its sides, or None if nothing changed."""
    if battle.is_play_off:
        battle_input = replace(battle_input, is_friendly=False)
    lineup = build_lineup(battle.campaign, battle_input, battle, sides)
    battle_input, district = lineup.input, _get_district(battle, battle_input)
    facts_changed = district != battle.district or _have_facts_changed(battle, sides, lineup)
    reports = {place: new for place in range(len(lineup.stored)) if (new := _get_new_report(batch, lineup, place))}
    if not (facts_changed or reports or battle.is_friendly != battle_input.is_friendly):
        return None

    was = {side.chapter_id: build_battle_facts(battle, side, sides) for side in sides if side.chapter_id}
    _remember_ratings(side for side in sides if battle.date != battle_input.date or side not in lineup.stored)
    is_new = battle.state == Battle.State.PLANNED
    since = battle_input.date if is_new else min(battle.date, battle_input.date)
    moved_to = district if district != battle.district else ""  # one that was arranged has been agreed to already
    battle.district = district
    _save_battle(batch, battle, battle_input)
    _drop(batch, [side for side in sides if side not in lineup.stored])
    rows = [_save_side(batch, battle, lineup, place, facts_changed) for place in range(len(lineup.stored))]
    pass_on_drafts(batch, rows, [rows[at] for at in reports if rows[at].report_data is None], is_new=is_new)
    chapters = {
        place: row.chapter for place, row in enumerate(rows) if row.chapter and (facts_changed or place in reports)
    }
    for place, chapter in chapters.items():
        batch.set_battle(chapter, was.get(chapter.pk), build_battle_facts(battle, rows[place], rows))
    for place, (report, act) in reports.items():
        facts, dice, chapter = BattleReport(report=report), Dice(assume=True), chapters[place]
        if act := act or (None if lineup.stored[place] else get_report_act(chapter.pk)):
            batch.retell(act, facts, dice)
        else:
            batch.perform(chapter.warband, facts, dice, chapter_id=batch.chapter_id(chapter))
    history = MapHistory(battle.campaign)
    if facts_changed:
        update_map(batch, battle, rows, since, history)
    batch.replan()

    priced = {place: batch.get_battle(chapter) for place, chapter in chapters.items()}
    for place, now in priced.items():
        _check_role(lineup, place, now.report)
        if (old := was.get(chapters[place].pk)) and old != now:
            flag_outdated_rewards(batch, rows[place], old, now)
    if facts_changed:
        choice = DistrictChoice(
            battle.campaign, battle_input.warbands, battle.date, moved_to, battle.pk, history=history
        )
        _advise(batch, rows, [*lineup.rules_broken(), *choice.list_objections(is_fought=True)])
        update_staked_prizes(batch, battle, rows)
    if reports and any(award.unique for award in battle_input.scenario.awards):
        filed = (priced[place].report if place in priced else row.report for place, row in enumerate(rows))
        _advise(batch, rows, claimed_twice(battle_input.scenario, list(filter(None, filed))))
    return rows


def mark_chapters(batch: Batch, sides: Iterable[Side], *, is_void: bool) -> None:
    """Marks these sides' chapters as void, which takes back all that came of the battle, or as standing again."""
    for side in sides:
        if side.chapter:
            side.chapter.is_void = is_void
            batch.save(side.chapter)


def _get_district(battle: Battle, battle_input: BattleInput) -> str:
    """A battle may keep a district that has since been taken off the map."""
    if battle_input.district is None or battle_input.district == battle.district:
        return battle.district
    return find_district(battle.campaign, battle_input.district)


def _terms(battle_input: BattleInput) -> Scenario:
    return battle_input.scenario.model_copy(update={"notes": ()})


def _facts(lineup: Lineup, place: int) -> tuple[str, str, int | None]:
    return lineup.input.sides[place].result, lineup.roles[place], lineup.ratings[place]


def _have_facts_changed(battle: Battle, sides: list[Side], lineup: Lineup) -> bool:
    """Whether anything has changed that all the sides' reports are priced on."""
    return (
        battle.state == Battle.State.PLANNED
        or (battle.date, Scenario.load(battle.terms)) != (lineup.input.date, _terms(lineup.input))
        or len(sides) != len(lineup.stored)
        or any(
            not row or (row.result, row.role, row.rating) != _facts(lineup, at) for at, row in enumerate(lineup.stored)
        )
    )


def _get_new_report(batch: Batch, lineup: Lineup, place: int) -> tuple[Report, Act | None] | None:
    """A side's report, if the input has one that says anything new, with the act of any that it replaces."""
    side, row = lineup.input.sides[place], lineup.stored[place]
    if side.warband is None or side.report is None:
        return None
    batch.warbands[side.warband.pk].must_be_run_by(batch.by, "report for")
    if row is None or (filed := row.report) is None:
        return side.report, None
    act, ledger = get_report_act(row.chapter_id), lineup.ledger(place)
    # Someone who fought stays in the report while he is off the roster, until it says that he was absent.
    missing = list_missing(merge_waiting_tallies(row, act) or filed, ledger.roster)
    named = {pk: tally for pk, tally in side.report.warriors.items() if pk in missing}
    kept = {pk: tally for pk, tally in missing.items() if not named.get(pk, tally).absent}
    report = side.report.with_tallies(kept)
    priced = price_report(lineup.award_context(place), ledger, report)
    living = {fighter.id for fighter in ledger.roster}
    waits = any(problem.warrior in (None, *living) for problem in read_problems(act.problems if act else None))
    is_same = (
        not (priced.problems or waits) and kept == missing and priced.report.as_said(living) == filed.as_said(living)
    )
    return None if is_same else (report, act)


def _remember_ratings(sides: Iterable[Side]) -> None:
    """Keeps the ratings of sides that are leaving their date or their battle, in case they are put back."""
    for side in sides:
        if chapter := side.chapter:
            chapter.former_ratings = {**(chapter.former_ratings or {}), chapter.date.isoformat(): side.rating}


def _save_battle(batch: Batch, battle: Battle, battle_input: BattleInput) -> None:
    battle.changed_at = timezone.now()
    if battle.state == Battle.State.PLANNED:
        battle.state, battle.house_rules = Battle.State.PLAYED, battle.campaign.house_rules
        # After the last that its sides fought, even if the clock has since been put back.
        last = (batch.ledger(each).before(battle_input.date, None).timeline.times[-1] for each in battle_input.warbands)
        battle.logged_by = batch.by
        battle.logged_at = battle.logged_at or max([battle.changed_at, *(each.logged_at for each in last)])
    battle.date, battle.terms, battle.is_friendly = (
        battle_input.date,
        _terms(battle_input).dump(),
        battle_input.is_friendly,
    )
    battle.scenario_slug, battle.scenario_name = battle_input.scenario.slug, battle_input.scenario.name
    batch.save(battle)


def _save_side(batch: Batch, battle: Battle, lineup: Lineup, place: int, facts_changed: bool) -> Side:
    told = lineup.input.sides[place]
    side = lineup.stored[place] or Side(warband=told.warband, guest=told.guest)
    side.battle = battle
    side.result, side.role, side.rating = _facts(lineup, place)
    if facts_changed and side.warband:
        _open_chapter(batch, side, lineup)
    # Whoever logs or changes a battle agrees with it; so does a guest, and anyone whose report an organiser files.
    agrees = side.warband is None or side.warband.owner_id == batch.by.pk or bool(told.report)
    is_confirmed = not side.claim and (agrees or side.is_confirmed)
    if facts_changed or is_confirmed != side.is_confirmed:
        side.is_confirmed, side.owes_confirmation = is_confirmed, side.owes_confirmation and not is_confirmed
        batch.save(side)
    return side


def _drop(batch: Batch, sides: list[Side]) -> None:
    for side in sides:
        batch.delete(side)
    mark_chapters(batch, sides, is_void=True)


def _open_chapter(batch: Batch, side: Side, lineup: Lineup) -> None:
    battle, warband = side.battle, side.warband
    assert warband is not None and battle.logged_at is not None
    # A warband that was taken out of this battle by mistake gets back all that it had in it.
    chapter = side.chapter or lineup.returning.get(warband.pk)
    chapter = chapter or Chapter(warband=warband, is_battle=True, logged_at=battle.logged_at)
    chapter.date, chapter.title, chapter.is_void = battle.date, battle.scenario_name[:LONGEST_REASON], False
    batch.save(chapter)
    side.chapter = chapter


def _check_role(lineup: Lineup, place: int, report: Report | None) -> None:
    scenario = lineup.input.scenario
    if report and not lineup.roles[place] and depends_on_role(scenario, report):
        raise Refusal(role_needed_message(scenario, f"the role of {lineup.input.sides[place].name}"), field="role")


def _advise(batch: Batch, sides: list[Side], rules: Iterable[str]) -> None:
    if broken := list(rules):
        side = next(side for side in sides if side.chapter)
        assert side.warband is not None and side.chapter is not None
        note = batch.entry(
            side.warband, EntryKind.BATTLE, f"Told {side.battle}", chapter_id=batch.chapter_id(side.chapter)
        )
        note.advise(*broken)
