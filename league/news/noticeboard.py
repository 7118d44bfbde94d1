"""What stays on the front page: the pinned notice, the standing pages and the coming rounds' briefings."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Case, Q, TextField, When

from league.news.models import Post


class Noticeboard(NamedTuple):
    """The notice's text, and the id and title of each page and briefing."""

    notice: str
    pages: list[tuple[int, str]]
    briefings: list[tuple[int, str]]


_HEADINGS = (
    Post.objects.filter(published_at__isnull=False)
    .order_by("id")
    .values_list(
        "kind", "id", Case(When(kind=Post.Kind.NOTICE, then="text"), default="title", output_field=TextField())
    )
)


def get_noticeboard(campaign_id: int, round_ids: Iterable[int] = ()) -> Noticeboard:
    """The notice and the standing pages, with the briefings for those rounds."""
    is_shown = ~Q(kind=Post.Kind.NEWS) | Q(round__in=list(round_ids))
    found = list(_HEADINGS.filter(is_shown, campaign=campaign_id))
    notice, pages, briefings = (
        [(pk, words) for kind, pk, words in found if kind == wanted] for wanted in ("notice", "page", "news")
    )
    return Noticeboard(notice[0][1] if notice else "", pages, briefings)
