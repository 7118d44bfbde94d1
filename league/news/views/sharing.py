"""The organiser's page for the public link, warbands' own links and Discord."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.addresses import absolute_url, is_local
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign
from campaign.web.forms import bind_form
from campaign.web.refusals import render_form
from league.news import announcing, public_link
from league.news.models import Webhook
from league.news.views.forms import WebhookForm
from league.news.warband_links import allow_warband_links, working_links

_BUTTONS = {
    "open": (public_link.create_public_link, "The public link is on. No earlier one works."),
    "close": (public_link.revoke_public_link, "The public link no longer works."),
    "test": (announcing.queue_test_message, "A test message is on its way."),
    "disconnect": (announcing.disconnect_webhook, "Nothing more will be sent to Discord."),
}


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def sharing(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    if pressed := _BUTTONS.get(request.POST.get("do", "")):
        use_case, words = pressed
        use_case(campaign, by=member)
        messages.success(request, words)
        return redirect("news:sharing", campaign.pk)
    if request.POST.get("do") in ("allow", "forbid"):
        allow_warband_links(member.club, by=member, allowed=request.POST["do"] == "allow")
        return redirect(reverse("news:sharing", args=[campaign.pk]) + "#warband-links")
    form = bind_form(WebhookForm, request)
    if form.is_valid():
        with form.showing_refusals():
            announcing.connect_webhook(campaign, form.cleaned_data["address"], by=member)
            messages.success(request, "Results, pairings and posts will go to Discord from now on.")
            return redirect("news:sharing", campaign.pk)
    token = public_link.get_public_token(campaign)
    webhook = Webhook.objects.defer("secret").filter(campaign=campaign).first()
    link = token and absolute_url(reverse("news:public", args=[token]), request)
    outbox = dict(webhook.outbox.order_by().values_list("state").annotate(Count("id"))) if webhook else {}
    context = campaign_context(
        campaign, member, form=form, link=link, is_local=is_local(link), webhook=webhook, outbox=outbox
    )
    shared = working_links().filter(warband__campaign__club=campaign.club_id).order_by("warband__name")
    context["shared_warbands"] = shared.values_list("warband", "warband__name")
    return render_form(request, "news/sharing.html", context)
