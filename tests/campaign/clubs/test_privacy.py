import re

import pytest
from django.urls import reverse

from campaign.battles.models import Battle
from tests.campaign.clubs.people import at
from tests.factories import CampaignFactory, MemberFactory
from tests.play import fight, muster, organiser_of, side
from tests.routes import addresses

NAMES = ("The Company", "The Saints", "The Moths", "The Tanners")


@pytest.fixture
def warbands(campaign):
    four = [muster(campaign, name, owner=MemberFactory(club=campaign.club, name=f"Owner of {name}")) for name in NAMES]
    fight(side(four[0], "won"), side(four[1], "lost"))
    fight(side(four[2], "draw"), side(four[3], "draw"))
    return four


def ids_of(warband):
    return {
        "club_id": warband.campaign.club_id,
        "campaign_id": warband.campaign_id,
        "member_id": warband.owner_id,
        "warband_id": warband.pk,
        "warrior_id": warband.warriors.earliest("pk").pk,
        "chapter_id": warband.chapters.last().pk,
        "battle_id": warband.sides.values_list("battle_id", flat=True).first(),
        "entry_id": warband.entries.earliest("pk").pk,
    }


def test_cl_14_a_member_reads_every_roster_battle_and_the_table(campaign, warbands, client_of):
    client = client_of(MemberFactory(club=campaign.club))
    assert client.get("/").url == reverse("news:front", args=[campaign.pk])
    for warband in warbands:
        assert warband.name in client.get(reverse("warbands:roster", args=[warband.pk])).text
    battles = "".join(client.get(reverse("battles:battle", args=[each.pk])).text for each in Battle.objects.all())
    table = client.get(reverse("seasons:table", args=[campaign.pk])).text
    assert all(name in battles and name in table for name in NAMES)


def test_cl_14_a_signed_out_visitor_is_only_asked_to_sign_in(warbands, client):
    for address in addresses(ids_of(warbands[0])):
        response = client.get(address)
        assert response.status_code == 401 or response.url.startswith(at("sign-in")), address


def test_cl_14_another_clubs_organiser_finds_nothing_there_or_in_their_own_lists(warbands, client_of):
    elsewhere = CampaignFactory(name="Summer League", club__name="The Attic Club")
    rooks, crows = muster(elsewhere, "Rooks"), muster(elsewhere, "Crows")
    fight(side(rooks, "won"), side(crows, "lost"))
    client = client_of(organiser_of(elsewhere))
    for address in addresses(ids_of(warbands[0])):
        assert client.get(address).status_code in (401, 404, 405), address
    private = re.compile("|".join((*NAMES, "Winter League", "Cellar Club")).encode())
    for address in (at("list"), at("account"), *addresses(ids_of(rooks))):
        assert not private.search(client.get(address).getvalue()), address
