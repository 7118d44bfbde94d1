import shutil

import pytest
from django.conf import settings

from campaign.rules.files import DATA
from campaign.rules.loader import load_book, read_lists_from
from campaign.rules.refusals import Refusal
from campaign.rules.warband.rout import rout_threshold
from campaign.warbands.founding import enrol, found_warband, use_starter
from campaign.warbands.rosters import roster_of
from campaign.warbands.sheets import RosterSheet

MANUAL = (settings.ASSETS / "docs" / "warband-lists.md").read_text(encoding="utf-8")
EXAMPLE = MANUAL.split("```yaml\n")[1].split("```")[0]


@pytest.fixture
def folder(tmp_path):
    read_lists_from(tmp_path)
    yield tmp_path
    read_lists_from(settings.LISTS_FOLDER)


def test_the_groups_and_the_price_list_name_only_lists_that_exist():
    lists = load_book().lists()
    assert len(lists) == 74
    assert {slug for slugs in load_book().list_groups().values() for slug in slugs} <= lists.keys()
    for item in load_book().equipment().values():
        for name in (*item.only, *item.never, *item.also):
            assert any(each.is_among([name]) for each in lists.values()), (item.name, name)


@pytest.mark.parametrize(
    ("names", "covered"),
    [(["reiklanders"], True), (["mercenaries"], True), (["any-human"], True), (["any-evil", "skaven"], False)],
)
def test_a_list_is_named_by_its_slug_family_or_group(names, covered):
    assert load_book().find_list("Reikland Mercenaries").is_among(names) is covered


@pytest.mark.parametrize(
    ("typed", "name", "cost", "rarity", "strength"),
    [
        ("gromril sword", "Gromril Sword", 40, 11, "user"),
        ("Ithilmar Great Weapon", "Ithilmar Double-handed Weapon", 45, 9, "user+2"),
        ("Obsidian Halberd", "Obsidian Halberd", 40, 12, "user+2"),
        ("Dark Elf Dagger", "Dark Elf Dagger", 22, 9, "user"),
        ("Hochland long rifle", "Hunting Rifle", 200, 11, 4),
    ],
)
def test_items_are_found_by_alias_and_as_upgrades(typed, name, cost, rarity, strength):
    item = load_book().find_item(typed)
    assert (item.name, item.cost, item.rarity, item.strength) == (name, cost, rarity, strength)


@pytest.mark.parametrize("name", ["Gromril Bow", "Dark Elf Axe", "Gromril Gromril Sword", "Gromril", ""])
def test_an_upgrade_fits_only_its_own_weapons(name):
    assert load_book().find_item(name) is None


def test_the_manuals_example_list_can_be_played(folder, campaign, organiser):
    (folder / "rat-catchers.yaml").write_text(EXAMPLE, encoding="utf-8")
    warband = found_warband(campaign, "The Terriers", load_book().find_list("Rat Catchers"), by=organiser)
    use_starter(warband, by=organiser)
    enrol(warband, by=organiser)
    roster = roster_of(warband)
    assert roster.list.is_among(["any-human"])
    assert rout_threshold(roster) >= 2
    assert ("Catching Pole", 1, "S4") in RosterSheet(warband, roster).card(roster.leader).gear


def test_a_hosts_list_may_write_a_kind_with_a_capital(folder):
    (folder / "rat-catchers.yaml").write_text(EXAMPLE.replace("kind: hero", "kind: Hero"), encoding="utf-8")
    assert load_book().find_list("rat-catchers").units[0].kind == "hero"


@pytest.mark.parametrize("slug", ["dark-elves", "masters-of-horror", "night-goblins", "pit-fighters", "snotlings"])
def test_a_shipped_list_can_be_copied_as_a_start(folder, slug):
    shutil.copy(DATA / "warbands" / f"{slug}.yaml", folder / "ours.yaml")
    assert load_book().find_list("ours").units == load_book().find_list(slug).units


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("max_models", "max_modles", 'Line 4, max_modles: Unknown key "max_modles". The nearest is "max_models".'),
        ("Sling: 2", "Slnig: 2", 'Unknown item "Slnig". The nearest is "Sling".'),
        ("Sling: 2", "Sling: cheap", "A price is written like 10"),
        ("Sling: 2", "Sling: x3", "Only an upgrade"),
        ("Sling: 2", "Sling: -2", "A price is written like 10"),
        ("6 4 0 3 3 1 4 1 5", "6 4 0", "units > Terrier > profile: A profile is nine"),
        ("leader: true, ", "", 'No unit has "leader: true"'),
        ("race: human", "race: humane", 'The nearest is "human"'),
        ("of: [Catcher]", "of: [Catchers]", 'Unknown unit "Catchers"'),
        ("cost: 55", "cost: -55", "greater than or equal to 0"),
        ("strength: user+1", "strength: user+lots", "strength"),
        ("name: Terrier", "name: Catcher", "Two units have this name"),
    ],
)
def test_a_fault_in_a_hosts_list_is_named_with_its_file_and_place(folder, right, wrong, said):
    assert right in EXAMPLE
    (folder / "rat-catchers.yaml").write_text(EXAMPLE.replace(right, wrong), encoding="utf-8")
    with pytest.raises(Refusal, match=r"rat-catchers\.yaml: Line \d+") as refusal:
        load_book().find_list("rat-catchers")
    assert said in refusal.value.message


def test_a_hosts_list_replaces_a_shipped_one_and_other_files_are_passed_over(folder):
    (folder / "skaven.yml").write_text(EXAMPLE, encoding="utf-16")
    (folder / "._skaven.yaml").write_bytes(b"\0\5")
    (folder / "notes.txt").write_text("Ask Sam")
    assert load_book().find_list("skaven").name == "Rat Catchers"
    assert len(load_book().lists()) == 74
