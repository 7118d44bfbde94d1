"""Adding pictures, who can fetch them, and what becomes of them."""

import io
import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from PIL import Image

from campaign.clubs.clubs import erase_club
from campaign.clubs.locks import locked_clubs
from campaign.clubs.members import anonymise_members, remove_member
from campaign.clubs.models import Club
from campaign.pictures import uploading
from campaign.pictures.kinds import BANNER, CLUB_BANNER, ILLUSTRATION, PHOTO, PORTRAIT
from campaign.pictures.models import Picture, Rendition
from campaign.pictures.removing import remove_unused_pictures
from campaign.pictures.uploading import add_picture
from campaign.rules.loader import load_book
from campaign.rules.refusals import Refusal
from campaign.warbands.founding import found_warband
from campaign.warbands.managing import hand_over
from campaign.web.prose import picture_markdown
from campaign.web.templating import url
from league.news.chronicle import excerpt
from league.news.models import Post
from league.news.public_link import create_public_link, revoke_public_link
from league.news.publishing import delete_post, save_post
from league.news.warband_links import allow_warband_links, create_warband_link, revoke_warband_link
from scenarios.reports.correcting import void_battle
from testing.pictures import file_of, plain_picture
from tests.factories import MemberFactory
from tests.play import fight, side
from wyrdledger.exchange.club_file.exporting import export_club
from wyrdledger.exchange.club_file.restoring import restore_club


def added(kind, by, **subject):
    return add_picture(Picture(club=by.club, kind=kind.name, **subject), plain_picture(kind), "A sight", by=by)


def portrait_in(warband):
    return added(PORTRAIT, warband.owner, warband=warband, warrior=warband.warriors.earliest("pk"))


def posted(campaign, by, **options):
    picture = added(ILLUSTRATION, by)
    return picture, save_post(Post(campaign=campaign), "News", picture_markdown(picture.key, "A & B"), by=by, **options)


def draft_of(member, campaign):
    return found_warband(campaign, "Unready", load_book().find_list("undead"), by=member)


def address(picture, link=None):
    return f"{link or url('clubs:club', picture.club_id)}pictures/{picture.key}/100.jpg"


def served(client, pictures, link=None):
    return [picture for picture in pictures if client.get(address(picture, link)).status_code == 200]


def upload(client, route, pk, data=None, **fields):
    data = file_of(Image.new("RGB", (400, 300), "red")) if data is None else data
    return client.post(url(f"pictures:{route}", pk), {"file": SimpleUploadedFile("a.jpg", data), **fields})


def test_a_new_portrait_replaces_the_last_and_is_made_with_no_lock_held(company, client_of, monkeypatch):
    old, client, held = portrait_in(company), client_of(company.owner), []
    run = uploading.run_in_worker
    monkeypatch.setattr(uploading, "run_in_worker", lambda *args: held.append(locked_clubs.get()) or run(*args))
    assert upload(client, "portrait", old.warrior_id, description="Odo, in red").status_code == 302
    new = Picture.objects.get()
    assert (new.description, new.width, new.height, held) == ("Odo, in red", 240, 300, [frozenset()])
    assert served(client, [old, new]) == [new]


def test_a_photo_sent_twice_is_added_once_and_only_by_those_who_played(company, saints, player, client_of):
    battle, client = fight(side(company, "won"), side(saints, "lost")), client_of(saints.owner)
    assert [upload(client, "photos", battle.pk, once="same").status_code for _ in range(2)] == [302, 302]
    assert upload(client_of(player), "photos", battle.pk).status_code == 403
    assert battle.pictures.count() == 1


def test_a_refusal_is_beside_the_field_and_keeps_the_description(company, client_of, monkeypatch):
    client = client_of(company.owner)
    answer = upload(client, "banner", company.pk, b"Dear diary", description="Our flag")
    assert answer.status_code == 422 and "Our flag" in answer.text
    assert re.search('id="id_file_error"[^>]*>That file is not a picture', answer.text)
    monkeypatch.setattr(uploading, "LARGEST_UPLOAD", 100)
    assert "too large" in upload(client, "banner", company.pk).text
    assert not Picture.objects.exists()


def test_a_full_club_can_replace_a_picture_but_not_add_one(company, settings):
    portrait_in(company)
    settings.PICTURE_MEGABYTES = (uploading.bytes_used(Picture.objects.all()) + 1) / 1_000_000
    portrait_in(company)
    with pytest.raises(Refusal, match="is full"):
        added(BANNER, company.owner, warband=company)


def test_another_club_a_stranger_and_a_former_member_cannot_fetch_a_picture(company, player, client_of):
    picture, fellow, outsider = portrait_in(company), client_of(player), MemberFactory()
    answer = fellow.get(address(picture))
    assert Image.open(io.BytesIO(answer.content)).size == (48, 60)
    assert "private" in answer["Cache-Control"] and "Cookie" in answer["Vary"]
    remove_member(player, by=player)
    for client in (Client(), client_of(outsider), fellow):
        assert client.get(address(picture), headers={"If-None-Match": answer["ETag"]}).status_code in (302, 404)
    assert served(client_of(outsider), [picture], url("clubs:club", outsider.club_id)) == []


def test_drafts_keep_their_pictures_private_but_an_organiser_can_remove_any(campaign, organiser, player, client_of):
    banner = added(BANNER, player, warband=draft_of(player, campaign))
    unpublished, published = posted(campaign, organiser, is_draft=True)[0], posted(campaign, organiser)[0]
    pictures, organisers = [banner, unpublished, published], client_of(organiser)
    assert served(client_of(player), pictures) == [banner, published]
    assert served(organisers, pictures) == [unpublished, published]
    listed = organisers.get(url("pictures:list", campaign.club_id)).text
    assert url("pictures:picture", banner.pk) in listed and banner.key not in listed and "Unready" not in listed
    assert client_of(player).post(url("pictures:picture", published.pk), {"do": "remove"}).status_code == 403
    organisers.post(url("pictures:picture", banner.pk), {"do": "remove"})
    assert list(Picture.objects.order_by("pk")) == [unpublished, published]


def test_each_link_gives_only_what_its_pages_show_until_it_is_revoked(campaign, company, saints, organiser, player):
    stands, void = (fight(side(company, "won"), side(saints, "lost")) for _ in range(2))
    own = [portrait_in(company), added(BANNER, company.owner, warband=company)]
    public = [*own, portrait_in(saints), added(CLUB_BANNER, organiser), added(PHOTO, organiser, battle=stands)]
    public.append(posted(campaign, organiser)[0])
    hidden = [added(PHOTO, organiser, battle=void), added(BANNER, player, warband=draft_of(player, campaign))]
    hidden += [posted(campaign, organiser, is_private=True)[0], added(ILLUSTRATION, player)]
    hidden.append(added(CLUB_BANNER, MemberFactory(is_organiser=True)))
    void_battle(void, by=organiser)
    allow_warband_links(campaign.club, by=organiser)
    stranger, every = Client(), public + hidden
    campaigns = url("news:public", create_public_link(campaign, by=organiser))
    warbands = url("news:shared-warband", create_warband_link(company, by=company.owner))
    assert served(stranger, every, campaigns) == public
    assert served(stranger, every, warbands) == own
    assert stranger.get(address(own[0], warbands))["Cache-Control"] == "private, no-cache"
    revoke_public_link(campaign, by=organiser)
    revoke_warband_link(company, by=company.owner)
    assert served(stranger, every, campaigns) == served(stranger, every, warbands) == []


def test_a_warband_link_needs_the_clubs_leave_and_names_nothing_else(campaign, company, saints, organiser, player):
    with pytest.raises(Refusal, match="does not let"):
        create_warband_link(company, by=company.owner)
    allow_warband_links(campaign.club, by=organiser)
    links = [url("news:shared-warband", create_warband_link(each, by=each.owner)) for each in (company, saints)]
    page = Client().get(links[0]).text
    assert company.name in page
    assert not [each for each in (campaign, campaign.club, company.owner, saints) if each.name in page]
    preview = Client().get(re.search('og:image" content="([^"]+)', page)[1])
    assert Image.open(io.BytesIO(preview.content)).size == (1200, 630)
    banner = added(BANNER, company.owner, warband=company)
    assert re.search(f'og:image" content="http[^"]+{links[0]}pictures/{banner.key}/', Client().get(links[0]).text)
    hand_over(company, player, by=organiser)
    assert [Client().get(link).status_code for link in links] == [404, 200]
    for allowed in (False, True):
        allow_warband_links(campaign.club, by=organiser, allowed=allowed)
    assert Client().get(links[1]).status_code == 404


def test_a_text_shows_only_the_clubs_own_pictures(campaign, organiser, client_of):
    picture, post = posted(campaign, organiser)
    theirs = added(ILLUSTRATION, MemberFactory())
    others = f'![a](https://example.org/a.jpg) ![b](picture:{theirs.key}) <img src="/a.jpg"> `{post.text}`'
    save_post(post, "News", f"{post.text}\n\n{others}", by=organiser)
    (shown,) = re.findall("<img[^>]*>", client_of(organiser).get(url("news:post", post.pk)).text)
    assert picture.key in shown and 'alt="A &amp; B"' in shown and 'width="60" height="60"' in shown
    line = picture_markdown(picture.key, "A fine sight")
    assert {excerpt(f"Look: {line}", cut).text for cut in range(8, len(line) + 6)} == {"Look:…"}


def test_pictures_go_with_their_post_their_draft_and_their_club(campaign, company, organiser, player):
    kept, (shared, first), (_, second) = portrait_in(company), posted(campaign, organiser), posted(campaign, organiser)
    save_post(second, "News", first.text + second.text, by=organiser)
    added(BANNER, player, warband=draft_of(player, campaign))
    added(ILLUSTRATION, player)
    delete_post(second, by=organiser)
    anonymise_members(player.user)
    assert set(Picture.objects.all()) == {kept, shared}
    erase_club(campaign.club, campaign.club.name, by=organiser)
    assert not Rendition.objects.exists()


def test_a_picture_that_no_text_shows_goes_after_a_month(campaign, company, organiser):
    kept, unused = {portrait_in(company), posted(campaign, organiser)[0]}, added(ILLUSTRATION, organiser)
    remove_unused_pictures()
    assert Picture.objects.exclude(unused_since=None).get() == unused
    Picture.objects.update(unused_since=timezone.now() - timedelta(days=31))
    remove_unused_pictures()
    assert set(Picture.objects.all()) == kept


def test_clearing_away_pictures_is_no_use_of_the_club(campaign, organiser):
    posted(campaign, organiser)
    added(ILLUSTRATION, organiser)
    long_ago = timezone.now() - timedelta(days=31)
    Picture.objects.update(unused_since=long_ago)
    Club.objects.update(saved_at=long_ago)
    remove_unused_pictures()
    assert (Picture.objects.count(), Club.objects.get().saved_at) == (1, long_ago)


def exported(organiser):
    export_club(organiser.club, file := io.BytesIO(), by=organiser)
    return file


def test_a_club_file_carries_pictures_but_not_those_of_a_leavers_draft(campaign, company, organiser, player, client_of):
    portrait, (picture, _) = portrait_in(company), posted(campaign, organiser)
    added(BANNER, player, warband=draft_of(player, campaign))
    remove_member(player, by=player)
    keeper = restore_club(exported(organiser), "Keeper", organiser.user)
    copies = list(keeper.club.pictures.order_by("pk"))
    assert [copy.key for copy in copies] == [portrait.key, picture.key]
    assert copies[0].warrior.warband.campaign.club == keeper.club
    client = client_of(keeper)
    assert client.get(address(copies[0])).content == bytes(portrait.renditions.get().jpeg)
    assert f"/clubs/{keeper.club_id}/pictures/" in client.get(url("news:post", Post.objects.latest("pk").pk)).text


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Rendition, {"jpeg": b"<script>"}),
        (Rendition, {"jpeg": file_of(Image.new("RGB", (48, 60)), comment="Tallow Street")}),
        (Rendition, {"jpeg": file_of(Image.new("RGB", (9000, 8)))}),
        (Rendition, {"width": 7}),
        (Picture, {"kind": "poster"}),
        (Picture, {"key": "../../a"}),
        (Picture, {"warband": None}),
    ],
)
def test_a_club_file_with_an_altered_picture_is_refused(company, organiser, model, change):
    portrait_in(company)
    model.objects.update(**change)
    with pytest.raises(Refusal, match="damaged"):
        restore_club(exported(organiser), "Keeper")


def test_a_roster_shows_its_pictures_with_no_query_for_them(company, client_of):
    pictures = [portrait_in(company), added(BANNER, company.owner, warband=company)]
    client, roster = client_of(company.owner), url("warbands:roster", company.pk)
    client.get(roster)
    company.save()
    with CaptureQueriesContext(connection) as queries:
        page = client.get(roster).text
    assert all(picture.key in page for picture in pictures)
    assert not [query for query in queries if "pictures_picture" in query["sql"]]
