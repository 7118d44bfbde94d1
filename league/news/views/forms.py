"""The forms of posts, challenges and prizes. They only name their fields, and the use cases check what is typed."""

from typing import Any, cast

from django import forms
from django.db.models import QuerySet

from campaign.clubs.models import Campaign
from campaign.web.help_texts import ON_PUBLIC_LINK_AND_DISCORD
from campaign.web.refusals import UseCaseForm
from league.seasons.views.forms import date_field

_MARKDOWN = "Markdown works: *italic*, **bold**, lists, tables and links. HTML does not."
_UNLESS_PRIVATE = f"{ON_PUBLIC_LINK_AND_DISCORD.removesuffix('.')}, unless it is members only."


class RowField(forms.ModelChoiceField):
    """A drop-down of rows, which its view names with `offer`. It is required if it says `what` to pick."""

    default_error_messages = {"invalid_choice": "That is not in this campaign, or has been removed."}

    def __init__(self, what: str = "") -> None:
        super().__init__(None, required=bool(what), error_messages={"required": f"Pick {what}."})


def offer(form: forms.Form, **rows: QuerySet[Any]) -> None:
    """Gives each of those `RowField`s the rows that it accepts."""
    for name, queryset in rows.items():
        cast(RowField, form.fields[name]).queryset = queryset


def prize_choices(campaign: Campaign) -> dict[str, Any]:
    """The context of a drop-down of what can be staked."""
    prizes = list(campaign.prizes.values_list("pk", "name", "is_holding"))
    return {"prizes": [(pk, name) for pk, name, _ in prizes], "has_counters": not all(each[2] for each in prizes)}


class NoticeForm(UseCaseForm):
    """The pinned notice."""

    text = forms.CharField(label="Notice", required=False, widget=forms.Textarea({"rows": 4}), help_text=_MARKDOWN)
    seen = forms.IntegerField(required=False, widget=forms.HiddenInput)


class PostForm(NoticeForm):
    """A standing page."""

    title = forms.CharField(label="Title", required=False)
    text = forms.CharField(label="Text", required=False, widget=forms.Textarea({"rows": 14}), help_text=_MARKDOWN)
    round = RowField()
    is_private = forms.BooleanField(label="Members only: keep it off the public link and Discord", required=False)


class NewsForm(PostForm):
    """A news item, whose fields say who will see them."""

    title = forms.CharField(label="Title", required=False, help_text=_UNLESS_PRIVATE)
    text = forms.CharField(
        label="Text", required=False, widget=forms.Textarea({"rows": 14}), help_text=f"{_MARKDOWN} {_UNLESS_PRIVATE}"
    )


class DayForm(UseCaseForm):
    """The day for which games are being arranged."""

    date = date_field("Another day", required=True)


class ChallengeForm(UseCaseForm):
    """A challenge and its stake."""

    challenger = RowField("your warband")
    challenged = RowField("an opponent")
    date = date_field("Day", required=True)
    district = forms.CharField(required=False)
    scenario = forms.CharField(required=False)
    prize = RowField()
    wager = forms.IntegerField(label="If it is a counter, how many the loser pays", required=False)
    taunt = forms.CharField(label="A few words, if you like", required=False)


class PrizeForm(UseCaseForm):
    """The name and note of a holding or a counter."""

    name = forms.CharField(label="Name", required=False, help_text=ON_PUBLIC_LINK_AND_DISCORD)
    note = forms.CharField(label="What it is, or what it gives", required=False)


class GivePrizeForm(UseCaseForm):
    """Giving a holding, or some of a counter, to a warband."""

    warband = RowField()
    amount = forms.IntegerField(label="How many", required=False, help_text="With a minus sign to take some away.")
    reason = forms.CharField(label="Reason (optional)", required=False, help_text="Only members see it.")
    seen = forms.IntegerField(required=False)


class StakeForm(UseCaseForm):
    """Staking a prize on a battle."""

    prize = RowField("a holding or a counter")
    gain = forms.IntegerField(label="Each winner gains", required=False)
    loss = forms.IntegerField(label="Each loser pays", required=False)


class WebhookForm(UseCaseForm):
    """The address of a Discord webhook."""

    address = forms.CharField(
        label="Webhook address",
        widget=forms.PasswordInput({"autocomplete": "off"}),
        help_text="In Discord: the channel’s settings, Integrations, Webhooks, Copy Webhook URL.",
    )
