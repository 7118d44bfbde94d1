import html
import json
import re
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from scenarios.library import lookup
from scenarios.library.editor import ScenarioEditor
from scenarios.library.models import OwnScenario
from scenarios.library.writing import attach
from scenarios.rules.shipped import shipped_scenarios
from testing.forms import forms_in
from testing.pdfs import pdf_of
from tests.scenarios.rules.sample_texts import TEXTS, voices


@pytest.fixture
def client(organiser, client_of):
    return client_of(organiser)


@pytest.fixture
def new(campaign):
    return reverse("library:new", args=[campaign.pk])


@pytest.fixture
def read(campaign):
    return reverse("library:read", args=[campaign.pk])


def typed(response):
    return forms_in(response.text)[-1].filled


def totals(response):
    return re.findall(r"<b data-glow>\+(\d+)", response.text)


def saved():
    return OwnScenario.objects.latest("pk").scenario


@pytest.mark.slow
def test_every_shipped_scenario_passes_through_the_editor_unchanged(client, new):
    for slug, scenario in shipped_scenarios().items():
        form = typed(client.get(new, {"copy": slug}))
        copy = ScenarioEditor.from_post({name: values[0] for name, values in form.items()}).scenario()
        assert copy.model_copy(update={"slug": slug, "name": scenario.name}) == scenario


def test_the_example_follows_each_change_and_saves_nothing(client, new):
    def redraw(page, **changes):
        return client.post(new, typed(page) | changes, headers={"X-Preview": "1"})

    page = client.get(new)
    assert totals(page) == ["8"]  # four survive, one leads, and Heroes fell three
    page = redraw(redraw(page, change="add awards"), **{"awards-3-label": "Ringing", "awards-3-xp": "2"})
    assert totals(page) == ["12"]
    page = redraw(redraw(page, sides="Attacker, Defender"), **{"awards-3-side": "defender"}, result="lost")
    assert totals(page) == ["7", "11"]
    page = redraw(redraw(page, change="raise awards-3"), change="remove awards-0")
    assert [typed(page)[f"awards-{n}-key"] for n in range(3)] == [
        ["winning-leader"],
        ["ringing"],
        ["enemy-out-of-action"],
    ]
    assert typed(redraw(page, change="standard"))["awards-0-key"] == ["survives"]
    assert not OwnScenario.objects.exists()


TABLE = {"tables": 1, "tables-0-name": "chest", "tables-0-rows": 1, "tables-0-rows-0-roll": "1-6"}


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        ({"name": ""}, "name", "cannot be empty"),
        ({"name": "A\0B"}, "name", "control characters"),
        ({"awards-0-xp": "lots"}, "awards-0-xp", "whole number, or dice"),
        ({"awards-0-xp": "9" * 5000}, "awards-0-xp", "whole number, or dice"),
        ({"awards": 4}, "awards-3-label", "cannot be empty"),
        ({"awards-2-cap": "0"}, "awards-2-cap", "greater than or equal to 1"),
        ({"awards-1-key": "survives"}, "awards-1-key", "Two awards"),
        ({"awards-1-side": "lost"}, "awards-1-side", "no side called"),
        ({"sides": "attacker"}, "sides", "two or more"),
        ({"players-min": "3"}, "players-max", "cannot be fewer"),
        ({"rewards": 1, "rewards-0-kind": "table"}, "rewards-0-table", "which table"),
        (TABLE | {"tables-0-rows-0-roll": "7"}, "tables-0-rows-0-roll", "D6 cannot give 7"),
        (TABLE | {"tables-0-name": "x" * 61}, "tables-0-name", "60 characters"),
        ({"link": "ftp://example.org"}, "link", "starting with https"),
    ],
)
def test_a_fault_is_shown_beside_its_field_and_nothing_typed_is_lost(client, new, changes, field, message):
    response = client.post(new, typed(client.get(new)) | {"name": "Cellar", "author": "Odile"} | changes)
    assert response.status_code == 422
    assert message in re.search(f'id="{field}-error">([^<]*)', response.text)[1]
    assert typed(response)["author"] == ["Odile"]
    assert not OwnScenario.objects.exists()


def test_a_stale_form_does_not_overwrite(campaign, organiser, client, new):
    client.post(new, typed(client.get(new)) | {"name": "Cellar"})
    edit = reverse("library:edit", args=[campaign.pk, "club-cellar"])
    opened = typed(client.get(edit))
    assert client.post(edit, opened | {"name": "First"}).status_code == 302
    assert "Someone else has changed" in client.post(edit, opened | {"name": "Second"}).text
    opened = typed(client.get(edit))
    attach("club-cellar", "", "New rules", by=organiser)
    assert "Someone else has changed" in client.post(edit, opened | {"name": "Third"}).text
    assert saved().name == "First"


def test_a_download_uploads_to_the_same_scenario(campaign, client, new, read):
    client.post(new, typed(client.get(new, {"copy": "hidden-treasure"})) | {"text": "Zoë’s\nrules"})
    first = saved()
    file = client.get(reverse("library:download", args=[campaign.pk, first.slug])).content
    draft = client.post(read, {"file": SimpleUploadedFile("treasure.YAML", file)})
    assert OwnScenario.objects.count() == 1
    client.post(new, typed(draft))
    assert saved() == first.model_copy(update={"slug": f"{first.slug}-2"})
    assert lookup.get_link_and_text(campaign.club_id, saved().slug).text == "Zoë’s\nrules"


def test_a_file_whose_sides_have_capitals_and_spaces_is_saved_as_it_stands(client, new, read):
    file = b"""
name: The Gaol
sides: [Town Watch, Rescuers]
assign: {side: Town Watch, by: lowest_rating}
awards: [{label: Freed him, xp: 2, trigger: deed, who: hero, side: Rescuers}]
rewards: [{kind: gold, amount: 10, side: Town Watch}]
"""
    draft = client.post(read, {"file": SimpleUploadedFile("gaol.yaml", file)})
    assert client.post(new, typed(draft)).status_code == 302
    watch, rescuers = saved().sides
    assert (saved().assign.side, saved().awards[0].side, saved().rewards[0].side) == (watch, rescuers, watch)


def test_an_award_that_is_shared_out_keeps_the_most_that_one_warrior_gets(client, new, read):
    file = b"{name: Spoils, awards: [{label: Loot, xp: 4, trigger: deed, who: hero, scope: pool, cap: 2}]}"
    client.post(new, typed(client.post(read, {"file": SimpleUploadedFile("spoils.yaml", file)})))
    assert saved().awards[0].cap == 2


def test_a_pdf_becomes_a_draft_with_its_lines_and_is_saved_only_when_reviewed(client, new, read):
    text = (TEXTS / "05-the-waking-kiln.txt").read_text()
    draft = client.post(read, {"file": SimpleUploadedFile("kiln.pdf", pdf_of([text]))})
    assert re.search(r"Line \d+: \+3 Quenching the Kiln-Thing", draft.text)
    assert "It does not seem to be experience." in draft.text
    assert not OwnScenario.objects.exists()
    client.post(new, typed(draft))
    assert (saved().name, saved().author, saved().players.max) == ("The Waking Kiln", "Hanne Rusk", 4)
    assert [award.xp for award in saved().awards] == [1, 1, 1, 3]


@pytest.mark.slow
def test_every_draft_can_be_saved_as_it_stands(client, read):
    for text, (name, _) in voices():
        form = typed(client.post(read, {"text": text}))
        assert (
            ScenarioEditor.from_post({key: values[0] for key, values in form.items()}).scenario().name.casefold()
            == name
        )


def test_a_text_with_two_missions_offers_each(client, read):
    text = next(text for text, (name, _) in voices() if name == "two nights at the gaol")
    labels = [typed(client.post(read, {"text": text, "mission": n}))["awards-2-label"] for n in (0, 1, 99)]
    assert labels == [["The Keys"], ["Per Prisoner"], ["The Keys"]]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.pdf", b"%PDF-1.4 and no more", "damaged"),
        ("a.docx", b"PK\3\4\0\0\0\0\x81", "not a text file"),
        ("a.yaml", b"name: A\naward: []", 'Line 2, award: Unknown key "award". The nearest is "awards".'),
        ("a.txt", b" \n", "no text to read"),
    ],
)
def test_a_bad_upload_is_explained(client, read, name, data, message):
    response = client.post(read, {"file": SimpleUploadedFile(name, data)})
    assert response.status_code == 422 and message in html.unescape(response.text)


def test_the_command_prints_the_same_draft():
    def printed(*flags):
        call_command("read_scenario", str(TEXTS / "06-washday.txt"), *flags, stdout=(out := StringIO()))
        return out.getvalue()

    draft, expected = json.loads(printed("--json")), json.loads((TEXTS / "06-washday.expected.json").read_text())
    assert draft["name"] == expected["name"]
    assert [{key: award[key] for key in expected["awards"][0]} for award in draft["awards"]] == expected["awards"]
    assert "Line 12: +1 Laundry. Heroes and Henchman groups, each time." in printed()
