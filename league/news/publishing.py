"""Writing posts, briefings, standing pages and the pinned notice."""

import datetime

from django.utils import timezone

from campaign.battles.planning import check_date
from campaign.clubs.models import Campaign, Club, Member
from campaign.pictures.removing import remove_pictures_of_text
from campaign.rules.names import clean_line
from campaign.rules.quotas import check_quota
from campaign.rules.refusals import Refusal
from campaign.web.clock import club_today
from campaign.web.prose import clean_markdown
from league.news.models import LONGEST_TITLE, Post
from league.seasons.models import Round

LONGEST_NOTICE = 400  # what a television can show above the tables
MOST_PAGES = 30
MOST_POSTS = 5000


class StalePost(Refusal):
    """Somebody saved other words after this form was opened."""

    def __init__(self, theirs: Post) -> None:
        super().__init__("This was changed after you opened it. Save again to replace it with yours.")
        self.theirs = theirs


def save_post(
    post: Post,
    title: str,
    text: str,
    *,
    by: Member,
    round: Round | None = None,
    is_draft: bool = False,
    is_private: bool = False,
    date: datetime.date | None = None,
    seen: int | None = None,
) -> Post:
    """Saves a new post or page, or new words for an old one. `seen` is the version that a form was opened on."""
    with Club.objects.lock(by.club_id):
        _check_and_bump_version(post, by, seen)
        check_date(date)
        post.title = clean_line(title, "A title", longest=LONGEST_TITLE, field="title")
        post.text = clean_markdown(text, f"A {'page' if post.kind == Post.Kind.PAGE else 'post'}", field="text")
        if round and round.season.campaign_id != post.campaign_id:
            raise Refusal("That round is not in this campaign.", field="round")
        if not post.pk:
            _check_room_for(post)
        post.round, post.is_private = round, is_private
        post.date = date or (post.date if post.published_at else club_today())
        post.published_at = None if is_draft else post.published_at or timezone.now()
        post.save()
        return post


def _check_room_for(post: Post) -> None:
    posts = post.campaign.posts
    if post.kind == Post.Kind.PAGE and posts.filter(kind=post.kind).count() >= MOST_PAGES:
        raise Refusal(f"A campaign has {MOST_PAGES} standing pages at most.")
    check_quota(posts.count, MOST_POSTS, "A campaign holds {} posts at most. Delete one first.")


def pin_notice(campaign: Campaign, text: str, *, by: Member, seen: int | None = None) -> None:
    """Saves the pinned notice. With no text, the notice comes down."""
    by.must_organise(campaign.club_id)
    with Club.objects.lock(by.club_id):
        notice, _ = campaign.posts.get_or_create(
            kind=Post.Kind.NOTICE, defaults={"by": by, "published_at": timezone.now()}
        )
        _check_and_bump_version(notice, by, seen)
        notice.text = clean_markdown(text, "A notice", longest=LONGEST_NOTICE, field="text")
        notice.save()


def _check_and_bump_version(post: Post, by: Member, seen: int | None) -> None:
    by.must_organise(post.campaign.club_id)
    if post.pk is None:
        post.by = by
    elif (stored := Post.objects.filter(pk=post.pk).first()) is None:
        raise Refusal("That has been deleted.")
    elif seen not in (None, stored.version):
        raise StalePost(stored)
    else:
        post.version = stored.version
    post.version += 1


def delete_post(post: Post, *, by: Member) -> None:
    by.must_organise(post.campaign.club_id)
    with Club.objects.lock(by.club_id):
        post.delete()
        remove_pictures_of_text(by.club_id, post.text)
