"""Whatever a server has cached, each page says what it would say with nothing cached."""

import re

import pytest
from django.db import transaction

from campaign.clubs.locks import new_revision
from campaign.clubs.models import Club
from campaign.warbands.models import Warband
from league.news.models import Post
from league.seasons.models import Pairing
from tests.access.crawler import with_anyway
from tests.access.expectations import RIGHTS, may
from tests.access.world import Role

pytestmark = [pytest.mark.django_db, pytest.mark.thorough]

# Between them, these draw on all that a server keeps from one request to the next.
CACHED_PAGES = ("warbands:roster", "seasons:table", "seasons:tonight", "news:front", "news:honours", "table:game")


def shown(crawler, role, pages):
    """The text of those pages, less the tokens and revisions, which differ on purpose."""
    tokens = r'(once|token|draft-page|draft-opened)" value="[^"]+|[0-9a-f]{32}'
    return [re.sub(tokens, "", crawler.ask(role, page).text) for page in pages]


def stale_pages(crawler, role, pages):
    """The pages that change once every revision is new, so that nothing cached can be used."""
    remembered = shown(crawler, role, pages)
    with transaction.atomic():
        for model in (Club, Warband):
            model.objects.update(revision=new_revision())
        afresh = shown(crawler, role, pages)
        transaction.set_rollback(True)
    return [str(page) for page, one, other in zip(pages, remembered, afresh, strict=True) if one != other]


@pytest.mark.parametrize("role", [Role.STRANGER, Role.FELLOW, Role.OWNER], ids=lambda role: role.name)
def test_nobody_is_shown_what_was_remembered_for_an_organiser(crawler, role):
    faults, pages = [], [page for page, _ in crawler.pages(Role.ORGANISER)]
    Post.objects.update(is_private=True)
    Pairing.objects.update(is_published=False)
    for page in pages:
        # The manifest is a list of revisions, so it differs on purpose.
        if may(role, RIGHTS[page.route].read, page.route) and page.route != "offline:manifest":
            with transaction.atomic():
                Club.objects.update(revision=new_revision())
                for seen in (crawler.plain["news:chronicle"], page):
                    crawler.ask(Role.ORGANISER, seen)
                faults += stale_pages(crawler, role, [page])
                transaction.set_rollback(True)
    assert faults == []


def test_no_save_leaves_a_page_behind_whether_it_is_kept_or_rolled_back(crawler):
    faults, pages = [], [crawler.plain[route] for route in CACHED_PAGES]
    before = shown(crawler, Role.OWNER, pages)
    for role, form in crawler.saves():
        with crawler.rolled_back_request(role, with_anyway(form, form.fields)) as answer:
            if answer.changed:
                faults += [f"{page} is behind {form}" for page in stale_pages(crawler, Role.OWNER, pages)]
        if shown(crawler, Role.OWNER, pages) != before:
            faults.append(f"A page kept something of {form}, which was rolled back")
    assert not faults, "\n".join(faults)
