"""What the market's four views share: reading the request, rendering a page, and running the posted action."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial, wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods

from campaign.aftermath.market.base import get_market
from campaign.aftermath.sequence import EntrySummary, get_chapter_entries, get_unfinished_chapter
from campaign.clubs.models import Member
from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal
from campaign.rules.trade.market import Market
from campaign.rules.warband.ledger import Ledger
from campaign.warbands.access import get_warband, warband_page
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.rosters import ledger_of
from campaign.warbands.site_rolls import SiteRolls
from campaign.web.forms import get_request_data, parse_digits
from campaign.web.questions import QuestionProgress, attempt_act, render_questions
from campaign.web.refusals import pressed_anyway

_MOST_RECENT_ENTRIES = 20
_FILTERS = ("common", "affordable", "for")  # of the price list, which last from one purchase to the next
_KINDS = (
    EntryKind.HIRE,
    EntryKind.DISMISSAL,
    EntryKind.PURCHASE,
    EntryKind.RESALE,
    EntryKind.TRANSFER,
    EntryKind.SEARCH,
    EntryKind.UPKEEP,
)


@dataclass
class MarketPage:
    """One request to a market page: who is asking, about which warband, and the fields that they sent."""

    request: HttpRequest
    warband: Warband
    member: Member

    @cached_property
    def ledger(self) -> Ledger:
        return ledger_of(self.warband)

    @cached_property
    def market(self) -> Market:
        return get_market(self.warband, self.ledger)

    @property
    def acting(self) -> dict[str, Any]:
        """The arguments that nearly every use case takes."""
        return {"by": self.member, "anyway": pressed_anyway(self.request)}

    @property
    def fields(self) -> QueryDict:
        return get_request_data(self.request)

    def text(self, field: str) -> str:
        return str(self.fields.get(field, ""))

    def optional(self, field: str) -> int | None:
        """Reads a whole number from a field, or `None` if it is blank."""
        return _whole(text, field) if (text := self.text(field).strip()) else None

    def number(self, field: str, default: int | None = None) -> int:
        """Reads a whole number from a field. Raises `Refusal` if it is blank and has no default."""
        return _whole(self.text(field).strip() or str(default), field)

    def numbers(self, field: str) -> list[int]:
        return [_whole(text, field) for text in self.fields.getlist(field)]

    @property
    def filters(self) -> dict[str, str]:
        return {name: str(value) for name in _FILTERS if (value := self.request.GET.get(name))}

    def here(self, **query: str) -> str:
        """This page's address, with its filters and that query."""
        query = self.filters | query
        return f"{self.request.path}?{urlencode(query)}" if query else self.request.path

    def show(self, template: str, **context: Any) -> HttpResponse:
        """Renders one of the market's templates."""
        context |= {"here": self.here(), "filtered": urlencode(self.filters)}
        context = warband_page(self.warband, self.member, roster=self.ledger.roster, **context)
        return render(self.request, f"aftermath/market/{template}.html", context)

    def show_list(self, template: str, **context: Any) -> HttpResponse:
        """Renders one of the four main pages, which also lead back to the checklist and list what has been done."""
        unfinished = get_unfinished_chapter(self.ledger)
        return self.show(template, unfinished=unfinished, recent_entries=self._recent_entries(), **context)

    def _recent_entries(self) -> list[EntrySummary]:
        """What has been done at the market since the battle, latest first, so that it can be changed or undone."""
        if not self.ledger.roster.has_fought:
            return []
        done = reversed(get_chapter_entries(self.ledger.latest_chapter))
        return [entry for entry in done if entry.kind in _KINDS][:_MOST_RECENT_ENTRIES]


def _whole(text: str, field: str) -> int:
    if (number := parse_digits(text)) is None:
        raise Refusal(f"The {field} must be a whole number, 0 or more.")
    return number


# Each carries out one use case, and may say where to go next.
MarketAction = Callable[[MarketPage, Dice], str | None]
MarketView = Callable[[MarketPage], HttpResponse]


def market_view(actions: Mapping[str, tuple[str, MarketAction]]) -> Callable[[MarketView], Callable[..., HttpResponse]]:
    """Decorates a market view, so that a POST runs the action that its `do` field names.

    `actions` maps each `do` to the title under which its dice are asked for, and to what it does.
    """

    def decorate(show: MarketView) -> Callable[..., HttpResponse]:
        @require_http_methods(["GET", "HEAD", "POST"])
        @wraps(show)
        def view(request: HttpRequest, warband_id: int) -> HttpResponse:
            page = MarketPage(request, *get_warband(request, warband_id, to_change=True))
            if request.method != "POST":
                return show(page)
            if page.text("do") not in actions:
                raise Refusal("The form did not say what to do.")
            return _carry_out(page, *actions[page.text("do")])

        return view

    return decorate


def _carry_out(page: MarketPage, title: str, action: MarketAction) -> HttpResponse:
    onward = attempt_act(page.request, partial(action, page), SiteRolls(page.warband))
    if isinstance(onward, QuestionProgress):
        context = warband_page(page.warband, page.member)
        return render_questions(page.request, title, onward, context, "aftermath/market/asking.html")
    messages.success(page.request, f"{page.warband.entries.values_list('words', flat=True).latest('pk')}.")
    return redirect(onward or page.here())
