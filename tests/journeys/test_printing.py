"""Reading a list, and printing a roster and its cards."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.pictures.kinds import PORTRAIT
from campaign.pictures.models import Picture
from campaign.pictures.uploading import add_picture
from campaign.rules.accounts import Account
from campaign.warbands.adjusting import Adjustment, adjust
from campaign.warbands.founding import hire
from campaign.warbands.managing import rename_warrior, write_note
from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from testing.pictures import plain_picture
from tests.journeys.printing import print_sheets, words_on
from tests.play import COMPANY, did, fight, fighter, guest, make_warband, side

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def printed(page, warband, paper, layout="print"):
    page.goto(reverse(f"warbands:{layout}", args=[warband.pk]))
    return [words_on(sheet) for sheet in print_sheets(page, paper)]


def test_the_printed_roster_fits_the_living_warband_on_one_sheet(company, phone_of):
    by = company.owner
    fight(side(company, "won", Corvin=did(11), Brida=did(23, 4)), guest("lost"))
    write_note(company, fighter(company, "Brida").id, "Owes Odo ten crowns.\nHates rats.\nLeft-handed.", by=by)
    rename_warrior(company, fighter(company, "Pim").id, "Łukasz Größe Đorđević", by=by)
    adjust(company, Adjustment(Account.ITEM, 1, "Sword"), reason="Found", by=by)
    page = phone_of(by)
    for paper in ("A4", "Letter"):
        (sheet,) = printed(page, company, paper)
        for said in ("Rating 95", "Models 11", "Rout test at 3", "4 Warriors", "3 Marksmen", "Łukasz Größe Đorđević"):
            assert said in sheet
        brida = sheet[sheet.index("Brida") : sheet.index("Łukasz")]
        assert "ABSENT" in brida and "Owes Odo ten crowns. Hates rats. Left-handed." in brida
        assert sheet.count("Ld Save") == 6
        assert "Sword" in sheet[sheet.lower().index("stash") :]
        assert not any(word in sheet for word in ("Corvin", "Print", "Roster", "Tonight"))


def test_no_warrior_is_split_across_pages(campaign, phone_of):
    warband = make_warband(campaign, warriors=[(f"Start{n}", *rest) for n, (_, *rest) in enumerate(COMPANY * 2)])
    for place, each in enumerate(roster_of(warband)):
        write_note(warband, each.id, "More.\n" * (place % 5) + "Finish", by=warband.owner)
    page = phone_of(warband.owner)
    for paper in ("A4", "Letter"):
        pages = printed(page, warband, paper)
        counts = [[each.count(word) for word in ("Start", "Ld Save", "Finish", "Next advance")] for each in pages]
        assert len(pages) > 1 and all(len(set(each)) == 1 for each in counts)
        assert sum(each[0] for each in counts) == 14


def test_a_player_reads_a_list_founds_it_and_prints_its_cards(campaign, player, phone_of):
    page = phone_of(player)
    page.goto(reverse("warbands:found", args=[campaign.pk]))
    page.get_by_role("searchbox").fill("witch hunters")
    expect(page.get_by_role("link", name="Read Undead")).to_be_hidden()
    page.get_by_role("link", name="Read Witch Hunters").click()
    expect(page.get_by_role("article").filter(has_text="Flagellant")).to_contain_text("40 gc")
    assert not Warband.objects.exists()

    page.get_by_role("button", name="Create a warband").click()
    page.get_by_role("button", name="Use a ready warband").click()
    expect(page.get_by_role("button", name="Use a ready warband")).to_be_hidden()
    warband = Warband.objects.get()
    roster = roster_of(warband)
    portrait = Picture(club=campaign.club, kind=PORTRAIT.name, warband=warband, warrior_id=roster.leader.id)
    add_picture(portrait, plain_picture(PORTRAIT), "The captain", by=player)
    page.get_by_role("link", name="Print").click()
    page.get_by_role("link", name="Cards").click()
    page.wait_for_url("**/cards/")
    pages = print_sheets(page, "A4")
    text = " ".join(map(words_on, pages))
    assert text.count(warband.name) == text.count("Ld Save") == len(roster.living) == 8
    assert "Burn the Witch! He hates" in text
    assert len(pages[0].images) == 1


def test_every_page_names_the_warband_and_no_word_is_broken(campaign, phone_of):
    name, hero = "Die Reichsdonaudampfschifffahrtskompanie", "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwaren"
    warband = make_warband(campaign, name, [(hero, *COMPANY[0][1:]), *COMPANY[1:5]])
    for number in range(15):
        hire(warband, warband.list.unit("Warrior"), f"Rabble {number}", by=warband.owner, anyway=True)
    page, lengths = phone_of(warband.owner), []
    for layout in ("print", "print-rules", "print-cards", "print-compact"):
        pages = printed(page, warband, "Letter", layout)
        assert all(name in each for each in pages), layout
        assert hero in pages[0] and "Rabble 14" in " ".join(pages), layout
        lengths.append(len(pages))
    assert min(lengths[:3]) > 1 and lengths[3] == 1
