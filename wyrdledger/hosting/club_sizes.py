"""How large each club on the site is, and when it was last used. It reads nothing that a club has written."""

from typing import Any

from django.db.models import F, Func, IntegerField, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce, Length

from campaign.battles.models import Battle
from campaign.clubs.models import Club, Member, User
from campaign.pictures.models import Rendition
from campaign.warbands.models import Warband


def clubs_with_sizes() -> QuerySet[Any]:
    """The clubs by name, each with its counts, its pictures' bytes, and `used_at`."""
    club = OuterRef("pk")
    sign_ins = User.objects.filter(memberships__club=club, last_login__isnull=False).order_by("-last_login")
    logged = Battle.objects.exclude(state=Battle.State.PLANNED)
    return Club.objects.order_by("name", "pk").annotate(
        member_count=_total(Member.objects.present().filter(club=club), "COUNT", F("pk")),
        warband_count=_total(Warband.objects.filter(campaign__club=club, is_draft=False), "COUNT", F("pk")),
        battle_count=_total(logged.filter(campaign__club=club), "COUNT", F("pk")),
        picture_bytes=_total(Rendition.objects.filter(picture__club=club), "SUM", Length("jpeg")),
        used_at=Coalesce("saved_at", Subquery(sign_ins.values("last_login")[:1])),
    )


def _total(rows: QuerySet[Any], function: str, of: Any) -> Coalesce:
    """A subquery for each total, since joins to several tables would multiply one another's rows."""
    total = rows.order_by().values(total=Func(of, function=function, output_field=IntegerField()))
    return Coalesce(Subquery(total), 0)
