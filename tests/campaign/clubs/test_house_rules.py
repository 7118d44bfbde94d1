import pytest
from markupsafe import escape

from campaign.clubs.house import house_rules_checksum, set_house_rules
from campaign.clubs.models import Campaign
from campaign.rules.house_rules import GRADES, RULINGS, HouseRules
from campaign.rules.refusals import Refusal
from tests.campaign.clubs.people import at, send
from tests.factories import MemberFactory
from tests.play import fight, guest, rating, side

BY_THE_BOOK = {"seen": house_rules_checksum(HouseRules()), "grades": list(GRADES)}


def house():
    return Campaign.objects.get().house


def test_an_organiser_can_set_every_rule_and_players_read_them(campaign, organiser, client_of):
    client = client_of(organiser)
    ticks = dict.fromkeys(RULINGS, "on")
    form = {**BY_THE_BOOK, **ticks, "starting_gold": 600, "grades": ["1a", "core"]}
    assert all(f'name="{name}"' in client.get(at("change-house-rules", campaign.pk)).text for name in form)
    send(client, at("change-house-rules", campaign.pk), **form)
    send(client, at("prices", campaign.pk), item="light ARMOUR", gold=10)
    assert set(house().as_written()) == {"starting_gold", "grades", "prices", *RULINGS}
    page = client_of(MemberFactory(club=campaign.club)).get(at("house-rules", campaign.pk)).text
    for words in ("starts with 600 gc", "Rulebook, Official (1a)", "Light Armour", "20 gc", "10 gc", *RULINGS.values()):
        assert escape(words) in page


def test_the_books_own_rules_are_no_difference(campaign, organiser, client_of):
    client = client_of(organiser)
    send(client, at("change-house-rules", campaign.pk), **{**BY_THE_BOOK, "grades": list(reversed(GRADES))})
    send(client, at("prices", campaign.pk), item="Sword", gold=0)
    assert house().prices == {"Sword": 0}
    send(client, at("prices", campaign.pk), item="Sword")
    assert Campaign.objects.get().house == HouseRules()


@pytest.mark.parametrize(
    ("page", "fields", "says"),
    [
        ("change-house-rules", {"starting_gold": 0}, "Starting gold: it should be greater than or equal to 1"),
        ("change-house-rules", {"starting_gold": 10**30}, "less than or equal to 10000"),
        ("change-house-rules", {"grades": []}, "Allow at least one"),
        ("change-house-rules", {"grades": ["9z"]}, "9z"),
        ("prices", {"item": "Swrod", "gold": 5}, "The nearest is &#34;Sword&#34;"),
        ("prices", {"item": "Sword", "gold": -1}, "greater than or equal to 0"),
        ("prices", {"item": "Sword", "gold": "ten"}, "whole number"),
    ],
)
def test_nonsense_is_refused_with_its_cause(campaign, organiser, client_of, page, fields, says):
    response = send(client_of(organiser), at(page, campaign.pk), **{**BY_THE_BOOK, **fields})
    assert (response.status_code, house()) == (422, HouseRules())
    assert says in response.text


def test_a_form_opened_before_anothers_change_does_not_overwrite_it(campaign, organiser):
    seen = house_rules_checksum(campaign.house)
    set_house_rules(campaign, {"no_underdog": True}, by=organiser)
    with pytest.raises(Refusal, match="Someone changed"):
        set_house_rules(campaign, {"no_underdog": False, "starting_gold": 600}, by=organiser, seen=seen)
    assert house() == HouseRules(no_underdog=True)


def test_changing_a_rule_rewrites_no_history(campaign, organiser, company):
    fight(side(company, "won"), guest("lost", 150))
    set_house_rules(campaign, {"no_underdog": True, "starting_gold": 50, "prices": {"Sword": 99}}, by=organiser)
    assert rating(company) == 121
    fight(side(company, "lost"), guest("won", 400))
    assert rating(company) == 133
