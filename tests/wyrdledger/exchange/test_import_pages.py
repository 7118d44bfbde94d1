import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaign.battles.models import Battle
from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from scenarios.reports.filing import log_battle
from tests.factories import CampaignFactory, MemberFactory
from tests.pages import filled
from tests.play import fighter, organiser_of
from tests.routes import addresses
from tests.wyrdledger.exchange.samples import BATTLES, PRINT_PAGE, ROS, TOOLHEIM, imported
from wyrdledger.exchange.imports.csv_templates import CSV_TEMPLATES
from wyrdledger.exchange.imports.importing import MOST_WAITING
from wyrdledger.exchange.models import Import


@pytest.fixture
def client(organiser, client_of):
    return client_of(organiser)


@pytest.fixture
def bring(campaign, client):
    return lambda **posted: client.post(reverse("exchange:import", args=[campaign.pk]), posted, follow=True)


def send(client, response, **more):
    return client.post(response.request["PATH_INFO"], filled(response) | more, follow=True)


def test_an_upload_is_previewed_and_saved_only_when_asked(bring, client):
    preview = bring(file=SimpleUploadedFile("notes.txt", ROS.encode()))
    assert all(words in preview.text for words in ("Comtesse Aurélie", "unproven", "Nothing is saved yet"))
    assert send(client, preview, redraw="1").status_code == 422
    assert not Warband.objects.exists()
    assert "Imported Crypt Kin: 14 models, rating 132." in send(client, preview, anyway="1").text
    send(client, preview, anyway="1", once="again")
    assert Warband.objects.count() == 1


def test_what_cannot_be_read_is_explained_and_the_text_is_kept(bring):
    refused = bring(text="<b>Dear Sam</b>\0")
    assert (refused.status_code, Import.objects.exists()) == (422, False)
    assert "&lt;b&gt;Dear Sam" in refused.text
    assert "Choose a file" in bring().text


def test_a_template_downloads_imports_and_is_undone_from_its_record(bring, client):
    template = client.get(reverse("exchange:blank", args=["results"])).content
    record = send(client, bring(file=SimpleUploadedFile("results.csv", template)))
    assert ("Imported 2 battles." in record.text, Battle.objects.count()) == (True, 2)
    undone = client.post(reverse("exchange:undo-import", args=[Import.objects.get().pk]), follow=True)
    assert ("Undone" in undone.text, Battle.objects.count()) == (True, 0)


def test_whoever_waits_for_an_import_is_told_how_far_it_has_got(bring, client, player, client_of, monkeypatch):
    address, told, other = reverse("exchange:progress"), [], client_of(player)

    def log_and_look(*args, **options):
        told.append((client.get(address).json(), other.get(address).json()))
        return log_battle(*args, **options)

    monkeypatch.setattr("wyrdledger.exchange.imports.results.results_plan.log_battle", log_and_look)
    send(client, bring(text=CSV_TEMPLATES["results"]))
    assert told == [({}, {}), ({"words": "Importing battle 1 of 2", "share": 0.5}, {})]
    assert client.get(address).json() == {}


def test_a_campaign_file_comes_in_on_the_same_page_or_is_refused_with_its_line(bring, client):
    file = "campaign: Spring\nwarbands:\n  - {name: Few, type: undead, warriors: [{name: Ilse, type: Vampyre}]}\n"
    assert "Line 3, warbands &gt; Few" in send(client, bring(text=file)).text
    assert "Started Spring" in send(client, bring(text=file.replace("Vampyre", "Vampire"))).text


def test_a_veteran_is_typed_in_from_paper(campaign, client):
    address = reverse("exchange:paper", args=[campaign.pk]) + "?list=reiklanders"
    typed = filled(client.get(address)) | {
        "warband": "Old Hands",
        "gold": "12",
        "hero-0-name": "Odo",
        "hero-0-xp": "33",
    }
    typed |= {"hero-0-skills": "dodge", "hero-0-injuries": "Leg Wound", "hero-0-equipment": "dagger, 2x sword"}
    typed |= {"henchman-0-type": "Marksmen", "henchman-0-size": "3", "henchman-0-xp": "6"}
    refused = client.post(address, typed | {"hero-0-profile": "3 5 4"})
    assert "Hero 1: a profile has nine values" in refused.text
    assert filled(refused)["hero-0-skills"] == ["dodge"]
    send(client, client.post(address, typed | {"hero-0-profile": "354331418"}, follow=True))
    warband = Warband.objects.get(name="Old Hands", list_slug="reiklanders")
    odo, roster = fighter(warband, "Odo"), roster_of(warband)
    assert (odo.xp, odo.stat("M"), odo.stat("WS"), odo.items["Sword"], list(odo.skills)) == (33, 3, 5, 2, ["Dodge"])
    assert (roster.gold, roster.rating, roster.advances_owed) == (12, 38 + 33, 0)


def test_a_preview_is_private_and_only_a_few_wait(campaign, bring, client_of):
    for _ in range(MOST_WAITING + 2):
        address = bring(text=TOOLHEIM).request["PATH_INFO"]
    assert Import.objects.count() == MOST_WAITING
    for other in (MemberFactory(club=campaign.club), organiser_of(CampaignFactory())):
        assert [client_of(other).get(address).status_code, client_of(other).post(address).status_code] == [404, 404]


def test_a_preview_costs_the_same_few_queries_however_long_the_roster(bring, client, django_assert_max_num_queries):
    address = bring(text=TOOLHEIM).request["PATH_INFO"]
    with django_assert_max_num_queries(9):
        client.get(address)


@pytest.mark.slow
def test_every_page_copes_with_what_was_imported(campaign, organiser, client):
    imported(campaign, PRINT_PAGE.replace("WITCH HUNTERS", "CLOCKWORK GUILD"), organiser)
    record = imported(campaign, BATTLES, organiser)
    for warband in Warband.objects.all():
        ids = {
            "campaign_id": campaign.pk,
            "warband_id": warband.pk,
            "warrior_id": warband.warriors.values_list("pk", flat=True).first() or 0,
            "chapter_id": warband.chapters.last().pk,
            "battle_id": Battle.objects.last().pk,
            "entry_id": warband.entries.last().pk,
            "import_id": record.pk,
        }
        assert all(client.get(address).status_code < 500 for address in addresses(ids))


def test_an_unknown_scenario_says_once_where_its_name_is_shown(bring):
    preview = bring(text="Date,Warband,Opponent,Result,Scenario\n2026-10-03,Rats,Eels,won,Eel Marsh\n")
    assert preview.text.count("on the public link and Discord") == 1
