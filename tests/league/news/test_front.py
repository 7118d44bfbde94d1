from campaign.web.templating import url
from tests.play import did, fight, side


def test_the_front_page_tells_of_a_battle(campaign, company, saints, client_of):
    fight(side(company, "won"), side(saints, "lost", Pim=did(11)))
    text = client_of(company.owner).get(url("news:front", campaign.pk)).text
    assert "The Company beat The Saints" in text
    assert "Pim of The Saints died" in text
