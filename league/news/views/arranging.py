"""Who is coming, and challenges."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.battles.district_choice import DistrictChoice
from campaign.battles.planning import LAST_DAY
from campaign.clubs.access import campaign_context, get_campaign, get_member
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign
from campaign.rules.refusals import Refusal
from campaign.warbands.access import get_warband
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from campaign.web.forms import bind_form, get_valid_data, parse_digits
from campaign.web.redirects import get_next_url
from campaign.web.refusals import pressed_anyway, render_form
from campaign.web.templating import url
from league.news import challenging
from league.news.models import Challenge
from league.news.views.forms import ChallengeForm, DayForm, offer, prize_choices
from league.seasons.attendance import get_attendance, set_attendance
from league.seasons.league import get_league
from league.seasons.models import Attendance
from league.seasons.scenario_picker import scenario_choices

_ANSWERS = {
    "accept": (challenging.accept_challenge, "Challenge accepted."),
    "decline": (challenging.decline_challenge, "Challenge declined."),
    "withdraw": (challenging.withdraw_challenge, "Challenge withdrawn."),
    "call-off": (challenging.call_off_challenge, "The game is called off."),
}


@require_safe
def arrange(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    league, today, asked = get_league(campaign), club_today(), DayForm(request.GET)
    round = league.next_round
    date = asked.cleaned_data["date"] if asked.is_valid() else round.date if round else today
    context = campaign_context(
        campaign,
        member,
        season=league.season,
        date=date,
        today=today,
        round=round if round and round.date == date else None,
        playing=league.playing,
        answers=get_attendance(campaign.pk, date),
        challenges=challenging.get_challenges(campaign.pk),
    )
    return render(request, "news/arrange.html", context)


@require_POST
@club_transaction(Warband)
def attendance(request: HttpRequest, warband_id: int) -> HttpResponse:
    """Saves whether a warband is coming on a day."""
    warband, member = get_warband(request, warband_id)
    form, answer = DayForm(request.POST), request.POST.get("answer", "")
    if not form.is_valid() or answer not in (Attendance.Answer.COMING, Attendance.Answer.AWAY):
        raise Refusal("Give a day, and say whether you are coming.")
    date = form.cleaned_data["date"]
    set_attendance(warband, date, answer, by=member)
    return redirect(get_next_url(request, f"{url('news:arrange', warband.campaign_id)}?date={date}"))


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def challenge(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    league = get_league(campaign)
    date = league.next_round.date if league.next_round else club_today()
    own = [each for each in league.playing if each.owner_id == member.pk]
    shown = {"challenger": str(own[0].id) if own else "", "challenged": "", "date": date}
    shown |= {"district": "", "prize": "", "wager": 1}
    form = bind_form(ChallengeForm, request, **{name: request.GET.get(name, value) for name, value in shown.items()})
    joined = campaign.warbands.filter(is_draft=False)
    offer(form, challenger=joined, challenged=joined, prize=campaign.prizes.all())
    if typed := get_valid_data(form):
        with form.showing_refusals():
            typed["wager"] = typed["wager"] or 0
            made = challenging.issue_challenge(**typed, by=member, anyway=pressed_anyway(request))
            messages.success(request, f"{made.challenged} will see your challenge on their front page.")
            return redirect("news:arrange", campaign.pk)
    # An organiser may speak for anyone.
    speaks_for = [(each.id, each.name) for each in (league.playing if member.is_organiser else own)]
    rivals = [(each.id, each.name) for each in league.playing if member.is_organiser or each.owner_id != member.pk]
    context = campaign_context(
        campaign, member, form=form, speaks_for=speaks_for, rivals=rivals, **prize_choices(campaign)
    )
    scenarios = scenario_choices(campaign)
    context |= {"scenarios": scenarios, "district": _get_district_choice(campaign, form, dict(scenarios))}
    return render_form(request, "news/challenge.html", context)


def _get_district_choice(campaign: Campaign, form: ChallengeForm, scenario_names: dict[str, str]) -> DistrictChoice:
    """The map as it stands for whichever warbands the form names so far."""
    named = filter(None, (parse_digits(form[name].value() or "") for name in ("challenger", "challenged")))
    warbands = list(campaign.warbands.filter(pk__in=named, is_draft=False)) if campaign.house.districts else []
    return DistrictChoice(campaign, warbands, LAST_DAY, form["district"].value() or "", None, scenario_names)


@require_POST
@club_transaction(Challenge)
def answer_challenge(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenges = Challenge.objects.select_related("challenger__campaign", "challenged__campaign", "prize")
    found = get_object_or_404(challenges, pk=challenge_id)
    member = get_member(request, found.challenger.campaign.club_id)
    if (answer := request.POST.get("answer", "")) not in _ANSWERS:
        raise Refusal("Say whether you accept the challenge.")
    use_case, words = _ANSWERS[answer]
    use_case(found, by=member)
    if answer == "accept" and found.battle and found.battle.is_friendly:
        words += " One of you has a place in that day's round, so this game is a friendly, for no league points."
    messages.success(request, words)
    return redirect(get_next_url(request, url("news:arrange", found.challenger.campaign_id)))
