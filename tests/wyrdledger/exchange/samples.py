"""Invented files of each format, a short way to import one, and the points that it leads to."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl

from campaign.rules.refusals import Refusal
from league.seasons.standings import get_current_standings
from wyrdledger.exchange.imports.importing import create_import, plan_import, save_import
from wyrdledger.exchange.imports.questions import ImportQuestions
from wyrdledger.exchange.imports.readers.detection import parse_import_file

FILES = Path(__file__).parent / "files"
TOOLHEIM, PRINT_PAGE, PANEL, BATTLES, ROS = (
    (FILES / name).read_text(encoding="utf-8")
    for name in ("lanterns.mordheim.yml", "lanterns-print.txt", "lanterns-panel.txt", "battles.csv", "crypt.ros")
)


def zipped(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def workbook(*pages):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in pages:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
    book.save(saved)
    return saved.getvalue()


def read(content):
    return parse_import_file(content if isinstance(content, bytes) else content.encode())


def planned(campaign, content, by, answers=None):
    """`answers` gives, by a question's label, the label of the option to pick or the words to type."""
    record, given = create_import(campaign, read(content), "file", by=by), {}
    for label, answer in (answers or {}).items():
        questions = ImportQuestions(given)
        with suppress(Refusal):
            plan_import(record, questions, by=by)
        question = next(each for each in questions.asked.values() if each.label == label)
        values = (value for value, option in question.options.items() if option.startswith(answer))
        given[question.field] = next(values) if question.options else answer
    return plan_import(record, ImportQuestions(given), by=by)


def imported(campaign, content, by, answers=None, *, anyway=True):
    plan = planned(campaign, content, by, answers)
    save_import(plan.record, plan.questions.answers, by=by, anyway=anyway)
    return plan.record


def points(campaign):
    return {row.warband: row.points for row in get_current_standings(campaign).rows}
