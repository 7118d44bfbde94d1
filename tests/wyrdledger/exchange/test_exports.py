import csv
import datetime
import io
import json
import zipfile

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.clubs.locks import new_revision
from campaign.rules.loader import load_book
from campaign.warbands.founding import found_warband
from campaign.warbands.journal import journal
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from league.seasons.models import Season
from scenarios.reports.correcting import void_battle
from tests.play import did, fight, fighter, guest, make_warband, side
from tests.wyrdledger.api.client import Caller
from wyrdledger.exchange.exports.spreadsheets import write_csv, write_xlsx

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", " =1", "\t=1", "\r=1", "＝1", "a;=1+1", 'a;"=1', "a\n=1", "#N/A"]


@pytest.fixture
def download(campaign, organiser, client_of):
    def get(table, ending="csv", member=organiser):
        return client_of(member).get(reverse("exchange:export", args=[campaign.pk]), {"table": table, "as": ending})

    return get


def csv_rows(response):
    return list(csv.DictReader(io.StringIO(response.getvalue().decode("utf-8-sig"), newline="")))


def test_a_roster_reads_as_plain_text(company, saints, client_of):
    fight(side(company, "won", Odo=did(enemies=2), Pim=did(22)), side(saints, "lost"))
    client, address = client_of(saints.owner), reverse("exchange:export-roster", args=[company.pk])
    text = client.get(address, {"as": "txt"}).getvalue().decode()
    assert "Rating 111, 12 models, 1 battle\nTreasury: 24 gc, 0 shards of wyrdstone\n\nHEROES\n" in text
    assert "Odo: Mercenary Captain, 24 XP, 1 advance owed\nM4 WS4 BS4 S3 T3 W1 I4 A1 Ld8\n" in text
    assert "Pim: Youngblood, 1 XP\nM3 " in text
    assert "Warriors: 4 Warriors, 1 XP" in text
    assert text in client.get(address).text


def test_a_rosters_json_is_the_apis(company, client_of):
    response = client_of(company.owner).get(reverse("exchange:export-roster", args=[company.pk]), {"as": "json"})
    assert json.loads(response.getvalue()) == Caller(company.owner).read(f"warbands/{company.pk}")


def test_each_warriors_rows_add_up_to_his_roster_a_promoted_henchmans_too(company, saints, organiser, download):
    fight(side(company, "won", Odo=did(enemies=2)), side(saints, "lost"))
    group = fighter(company, "Warriors")
    with journal(company, EntryKind.ADVANCE, by=organiser, anyway=True) as entry:
        entry.enlist(group.unit, "Lad", kind=fighter(company, "Odo").kind, promoted_from=group.id)
    void_battle(fight(side(company, "won", Odo=did(enemies=5)), guest("lost")), by=organiser)
    fight(side(company, "lost", Lad=did(enemies=1)), guest("won"))
    rows = [row for row in csv_rows(download("experience")) if row["Warband"] == "The Company"]
    for each in roster_of(company).everyone:
        his = [row for row in rows if row["Warrior"] == each.label]
        assert sum(int(row["XP"]) for row in his) == int(his[-1]["Total"]) == each.xp
    lad = [(row["Date"], row["Source"], row["Total"]) for row in rows if row["Warrior"] == "Lad"]
    assert lad == [
        ("2026-10-01", "Surviving", "1"),
        ("2026-10-03", "Surviving", "2"),
        ("2026-10-03", "Enemies out of action", "3"),
    ]


def test_the_experience_table_takes_as_many_queries_for_four_warbands_as_for_one(campaign, company, download):
    def count_queries(warbands):
        for warband in warbands:
            fight(side(warband, "won"), guest("lost"))
        Warband.objects.update(revision=new_revision())  # so that no ledger comes from the cache
        with CaptureQueriesContext(connection) as queries:
            rows = csv_rows(download("experience"))
        assert {row["Warband"] for row in rows if row["Source"] == "Surviving"} == {each.name for each in warbands}
        return len(queries)

    assert count_queries([company]) == count_queries([company, *(make_warband(campaign, name) for name in "ABC")])


def test_battles_and_standings_keep_accents_dates_and_numbers(campaign, company, download):
    fight(side(make_warband(campaign, "Søren’s Łowcy 鼠"), "won"), side(company, "lost"))
    response = download("battles")
    assert response.getvalue().startswith(b"\xef\xbb\xbf")
    won, _ = csv_rows(download("battles"))
    assert (won["Warband"], won["Result"], won["Opponents"]) == ("Søren’s Łowcy 鼠", "won", "The Company")
    _, first, _ = openpyxl.load_workbook(io.BytesIO(download("battles", "xlsx").getvalue())).active.values
    assert (first[1], first[5], first[8]) == (datetime.datetime(2026, 10, 1), "Søren’s Łowcy 鼠", 96)
    assert [(row["Rank"], row["Won"]) for row in csv_rows(download("standings"))] == [("1", "1"), ("2", "0")]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_name_becomes_a_formula_in_csv_however_excel_parts_the_cells(delimiter):
    file = io.BytesIO()
    write_csv([("Name", "XP"), *((name, -1) for name in FORMULAS), *(("x", name) for name in FORMULAS)], file, "")
    rows = list(csv.reader(io.StringIO(file.getvalue().decode("utf-8-sig"), newline=""), delimiter=delimiter))
    assert len(rows) == 2 * len(FORMULAS) + 1
    assert {cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@＝"))} <= {"-1"}


def test_no_name_becomes_a_formula_in_xlsx_and_no_character_breaks_it():
    file = io.BytesIO()
    write_xlsx([("Name", "XP"), *((name, -1) for name in (*FORMULAS, "a\0\x0b\ufffe\ud800b"))], file, "Names")
    rows = list(openpyxl.load_workbook(file).active.iter_rows(min_row=2))
    assert {(name.data_type, xp.value) for name, xp in rows} == {("s", -1)}
    assert (rows[0][0].value, rows[-1][0].value) == ("=1+1", "a    b")
    assert b"<f>" not in zipfile.ZipFile(file).read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize(
    ("name", "start"),
    [('a"; x=../\\b', 'filename="a-xb-'), ("Łowcy", "filename*=utf-8''%C5%82owcy-"), ("***", 'filename="wyrdledger-')],
)
def test_a_files_name_is_safe(campaign, client_of, name, start):
    warband = make_warband(campaign, name)
    response = client_of(warband.owner).get(reverse("exchange:export-roster", args=[warband.pk]), {"as": "json"})
    assert response["Content-Disposition"].startswith(f"attachment; {start}")


def test_an_export_shows_no_draft_and_no_hidden_table(campaign, company, organiser, client_of, download):
    draft = found_warband(campaign, "Secret Plans", load_book().find_list("reiklanders"), by=company.owner)
    Season.objects.create(campaign=campaign, hides_table=True)
    assert client_of(organiser).get(reverse("exchange:export-roster", args=[draft.pk])).status_code == 404
    assert "Secret" not in client_of(organiser).get(reverse("exchange:export", args=[campaign.pk])).text
    assert download("standings", member=company.owner).status_code == 403
    assert (download("nothing").status_code, download("battles", "exe").status_code) == (404, 404)


@pytest.mark.parametrize("table", ["experience", "battles", "standings"])
def test_an_empty_campaign_gives_the_headings(download, table):
    assert len(list(openpyxl.load_workbook(io.BytesIO(download(table, "xlsx").getvalue())).active.values)) == 1
