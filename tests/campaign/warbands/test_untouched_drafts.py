"""Picking a second list replaces the first draft, unless that would lose something."""

import pytest
from django.urls import reverse

from campaign.clubs.house import set_house_rules
from campaign.clubs.members import add_guest
from campaign.history.stories import save_story
from campaign.pictures.kinds import PORTRAIT
from campaign.pictures.models import Picture
from campaign.pictures.uploading import add_picture
from campaign.warbands import founding, managing
from campaign.warbands.models import Warband
from testing.pictures import plain_picture
from tests.campaign.clubs.people import send


def add_portrait(draft, by):
    portrait = Picture(club=by.club, kind=PORTRAIT.name, warband=draft, warrior=draft.warriors.get())
    add_picture(portrait, plain_picture(PORTRAIT), by=by)


WORK = {
    "hire": lambda draft, by: founding.hire(draft, "Champion", by=by),
    "name": lambda draft, by: managing.rename_warband(draft, "Moths", by=by),
    "arms": lambda draft, by: managing.choose_arms(draft, draft.arms._replace(charge="none"), by=by),
    "story": lambda draft, by: managing.write_warband_story(draft, "They came by night.", by=by),
    "note": lambda draft, by: managing.write_note(draft, draft.warriors.get().pk, "Limps", by=by),
    "warrior's story": lambda draft, by: save_story(draft.warriors.get(), "He was a miller.", "", by=by),
    "portrait": add_portrait,
}


@pytest.fixture
def pick(campaign, organiser, client_of):
    """Posts the founding form from one browser, and returns the list of every warband that there then is."""
    client = client_of(organiser)

    def post(slug, **fields):
        send(client, reverse("warbands:found", args=[campaign.pk]), list=slug, **fields)
        return list(Warband.objects.order_by("pk").values_list("list_slug", flat=True))

    return post


@pytest.mark.parametrize("work", WORK)
def test_a_draft_with_work_in_it_is_kept(pick, organiser, work):
    pick("reiklanders")
    WORK[work](Warband.objects.get(), organiser)
    assert pick("undead") == ["reiklanders", "undead"]


def test_a_typed_name_is_kept_unless_the_new_draft_takes_it(pick):
    pick("reiklanders", name="Moths")
    assert pick("undead", name="Moths") == ["undead"]
    assert pick("reiklanders") == ["undead", "reiklanders"]


def test_a_draft_for_another_player_is_kept(pick, organiser):
    pick("reiklanders", owner=add_guest("Ann", by=organiser).pk)
    assert pick("undead") == ["reiklanders", "undead"]


def test_a_list_that_is_refused_leaves_the_first_draft(pick, campaign, organiser):
    set_house_rules(campaign, {"banned": ["Undead"]}, by=organiser)
    pick("reiklanders")
    assert pick("undead") == ["reiklanders"]


def test_going_back_to_the_first_list_is_no_repeat_of_the_first_tap(pick):
    for slug in ("reiklanders", "undead", "reiklanders"):
        assert pick(slug, once="one-page") == [slug]
