from league.seasons.seasons import set_scoring
from league.seasons.standings import standings
from tests.play import fight, guest, side


def points(campaign):
    return [(row.warband, row.points) for row in standings(campaign).rows]


def test_a_new_campaign_has_a_table(campaign, company, saints, organiser):
    fight(side(saints, "won"), side(company, "lost"))
    fight(side(company, "draw"), guest("draw"))
    assert points(campaign) == [("The Saints", 3), ("The Company", 1)]
    set_scoring(campaign, {"draw": 5}, ["wyrdstone"], by=organiser)
    assert points(campaign) == [("The Company", 5), ("The Saints", 3)]
