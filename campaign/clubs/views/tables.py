"""The organiser's pages for a campaign's dice tables."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign
from campaign.clubs.table_forms import TableForm, remove_table
from campaign.rules.book.book import Book
from campaign.rules.book.units import CHARACTERISTICS
from campaign.rules.tables.table import BOOK_TABLES, DICE, MOST_TABLES
from campaign.rules.tables.wording import describe_chance, describe_when_rolled
from campaign.web.refusals import render_form


@require_safe
def table_list(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Lists the book's tables and the campaign's own, and starts a new one."""
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    book, entries = campaign.ruleset.book, campaign.own_rules.tables
    usual = book.plain.tables()
    context = {
        "changed": {name: book.tables()[name] is not usual[name] for name in BOOK_TABLES},
        "own": {name: describe_when_rolled(table, book) for name, table in book.tables().items() if name not in usual},
        "dice": DICE if len(entries) < MOST_TABLES else (),
    }
    return render(request, "clubs/tables.html", campaign_context(campaign, member, tab="Rules", **context))


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def edit_table(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Edits the table that `name` names, or writes a new one on `dice`."""
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    name, dice, book = request.GET.get("name", ""), request.GET.get("dice", "D6"), campaign.ruleset.book
    if dice not in DICE:
        raise Http404
    if name and name not in book.tables():
        messages.warning(request, "That table has been renamed or deleted.")
        return redirect("clubs:tables", campaign_id)
    form = TableForm(campaign, name, request.POST if request.method == "POST" else None, dice)
    if form.is_bound and "more" in request.POST:
        form.errors.clear()  # the form is only being drawn again, with room for more
    elif form.is_bound and "remove" in request.POST:
        with form.showing_refusals():
            remove_table(campaign, name, by=member, seen=request.POST.get("seen", ""))
            messages.success(request, f"{name} is as it was before your changes." if form.base else "Table deleted.")
            return redirect("clubs:tables", campaign_id)
    elif form.is_bound and form.save(member):
        messages.success(request, "The table is saved. It applies to battles logged from now on.")
        return redirect("clubs:tables", campaign_id)
    inherited = [describe_chance(chance) for chance in form.base.second_chances] if form.base else []
    context = campaign_context(campaign, member, tab="Rules", form=form, names=_list_names(book), inherited=inherited)
    return (render if "more" in request.POST else render_form)(request, "clubs/table_form.html", context)


def _list_names(book: Book) -> list[str]:
    """The names that an effect or a second chance is likely to need, for the browser to suggest."""
    skills = (skill.name for skills in book.skills().core.values() for skill in skills)
    tables = (name for name in book.tables() if name not in BOOK_TABLES)
    return [*CHARACTERISTICS, *sorted({*book.equipment(), *skills, *tables})]
