"""Loading, downloading and choosing rule packs."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.clubs import house
from campaign.clubs.models import Campaign
from campaign.rules import loader
from campaign.rules.house_rules import HouseRules
from campaign.rules.packs.layers import list_differences
from campaign.rules.refusals import Refusal
from testing.forms import forms_in
from tests.campaign.clubs.people import at
from tests.factories import CampaignFactory, MemberFactory
from tests.league.maps.playing import beat
from tests.pages import filled
from tests.play import make_warband

PACK = """\
name: Eel Marsh
credit: By the marsh folk
awards: {survives: 2}
prices: {Sling: 5, Halfling Scout: 25, Youngblood: 10}
price_percent: {blackpowder: 67}
caps: {Rabbit's Foot: 1}
banned: [Crossbow, Ogre Bodyguard, Undead]
items:
  - {name: Eel Pole, cat: melee, cost: 4, rarity: common, strength: user, summary: Strikes first when charged.}
skills:
  - {name: Two Blades, list: combat, summary: No penalty for a second weapon.}
"""


def test_a_pack_is_previewed_loaded_and_downloaded_for_another_club(boss, campaign):
    preview = boss.tries("load-pack", file=SimpleUploadedFile("pack.yaml", PACK.encode("utf-16")), how="add")
    assert ("Eel Pole" in preview.text, campaign.house) == (True, HouseRules())
    boss.saves("load-pack", text=PACK, how="add", load=1, seen=re.search(r'name="seen" value="(\w+)"', preview.text)[1])
    other = CampaignFactory()
    downloaded = boss.client.get(at("download-pack", campaign.pk)).content.decode()
    house.load_pack(other, downloaded, replace=True, by=MemberFactory(club=other.club, is_organiser=True))
    assert other.house == campaign.house
    assert "Crossbow: Banned." in map(str, list_differences(other.ruleset))


def test_a_shipped_pack_lies_under_the_clubs_own_rules(boss, campaign, tmp_path, monkeypatch, request):
    (tmp_path / "marsh.yaml").write_text(PACK)
    monkeypatch.setattr(loader, "PACKS", tmp_path)
    loader.load_book.cache_clear()
    request.addfinalizer(loader.load_book.cache_clear)
    boss.saves("packs", choose="marsh")
    boss.saves("items", "Eel Pole", cost=9)
    boss.saves("prices", item="Sling", gold=1)
    pole = campaign.ruleset.book.find_item("Eel Pole")
    assert (pole.cost, pole.strength, campaign.house.prices) == (9, "user", {"Sling": 1, "Halfling Scout": 25})
    assert "By the marsh folk" in boss.reads()
    boss.saves("packs", drop="marsh")
    assert campaign.ruleset.book.find_item("Eel Pole") is None
    assert "no longer" in campaign.house.why_barred("items", "Eel Pole")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("name: A\nbanned:\n  - Crossbow\n  - Swrod", 'Line 4, .* nearest is "Sword"'),
        ("name: A\nprice: {Sling: 5}", 'Line 2, .* nearest is "prices"'),
        ("items:\n  - name: Pole\n    cat: melee\n    cost: -1", "Line 4, items > Pole > cost"),
        ("items:\n  - {name: Slign, cost: 1}", 'Line 2, .* nearest is "Sling"'),
        ("items:\n  - {name: Pole, cat: misc, effect: {shards: lots}}", "Line 2, .* as the book does"),
        ("skills: [{name: A, list: combat}, {name: a, list: speed}]", "already an entry"),
        ("hirelings: [{name: Eel Man, profile: 4 3}]", "nine values"),
        ("awards: {survived: 2}", 'nearest is "survives"'),
        ("packs: [nowhere]", "Unknown pack"),
        ("just words", "not a rule pack"),
        ("notes: " + "[" * 40 + "]" * 40, "30 levels"),
        (
            "a: &a [1,1,1,1,1,1,1,1]\n"
            + "".join(f"{b}: &{b} [{f'*{a},' * 9}]\n" for a, b in zip("abcde", "bcdef", strict=True)),
            "aliases",
        ),
        ("#" * 500_001, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_pack_is_refused_with_its_line(campaign, organiser, text, says):
    with pytest.raises(Refusal, match=says):
        house.load_pack(campaign, text, replace=False, by=organiser)
    assert Campaign.objects.get().house == HouseRules()


def test_a_pack_that_takes_away_a_held_district_is_loaded_once_that_is_confirmed(boss, campaign):
    boss.saves("packs", choose="city-map")
    beat(make_warband(campaign), make_warband(campaign, "The Saints"), "West Gate")
    preview = boss.tries("load-pack", text=PACK, how="replace")
    asked = boss.client.post(at("load-pack", campaign.pk), filled(preview) | {"load": 1})
    assert "West Gate is held by The Company" in asked.text
    assert Campaign.objects.get().has_map
    (form,) = (form for form in forms_in(asked.text) if any(button.name == "anyway" for button in form.buttons))
    assert boss.client.post(at("load-pack", campaign.pk), form.filled | {"anyway": 1}).status_code == 302
    assert not Campaign.objects.get().has_map


def test_the_formats_own_words_are_saved_in_small_letters(campaign, organiser):
    typed = PACK.replace("cat: melee", "cat: Melee").replace("rarity: common", "rarity: COMMON")
    house.load_pack(campaign, typed, replace=True, by=organiser)
    saved = house.get_entry(campaign.own_rules, "items", "Eel Pole")
    assert (saved["cat"], saved["rarity"], saved["summary"]) == ("melee", "common", "Strikes first when charged.")


def test_dropping_the_map_from_under_a_warband_asks_by_the_packs_name(boss, campaign):
    address = at("packs", campaign.pk)
    assert "City map is now in play." in boss.client.post(address, {"choose": "city-map"}, follow=True).text
    campaign.refresh_from_db()
    beat(make_warband(campaign), make_warband(campaign, "The Saints"), "West Gate")
    asked = boss.client.post(address, {"drop": "city-map"})
    assert "Stop playing City map?" in asked.text
    assert "West Gate is held by The Company" in asked.text
    assert Campaign.objects.get().has_map
    dropped = boss.client.post(address, filled(asked) | {"anyway": 1}, follow=True)
    assert "City map is no longer in play." in dropped.text
    assert not Campaign.objects.get().has_map


def test_a_preview_says_what_goes_before_what_comes(boss):
    boss.saves("packs", choose="random-happenings")
    shown = boss.tries("load-pack", text=PACK, how="replace").text
    assert shown.index("Random Happenings") < shown.index("Eel Pole")
