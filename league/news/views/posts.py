"""Reading and writing posts, standing pages and the pinned notice."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from campaign.clubs.access import campaign_context, get_campaign, get_member
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign, Member
from campaign.rules.words import day
from campaign.web.forms import bind_form
from campaign.web.refusals import UseCaseForm, render_form
from league.news import publishing
from league.news.models import Post
from league.news.noticeboard import get_noticeboard
from league.news.views.forms import NewsForm, NoticeForm, PostForm, offer
from league.seasons.models import Round

_A_PAGE = 40


def _get_post(request: HttpRequest, post_id: int) -> tuple[Post, Member]:
    written = Post.objects.exclude(kind=Post.Kind.NOTICE).select_related("campaign", "round", "by")
    post = get_object_or_404(written, pk=post_id)
    member = get_member(request, post.campaign.club_id)
    if not (post.published_at or member.is_organiser):
        raise Http404
    return post, member


@require_safe
def read(request: HttpRequest, post_id: int) -> HttpResponse:
    post, member = _get_post(request, post_id)
    return render(request, "news/post.html", campaign_context(post.campaign, member, post=post))


@require_safe
def post_list(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    posts = campaign.posts.exclude(kind=Post.Kind.NOTICE).order_by(F("published_at").desc(nulls_first=True), "-id")
    fields = ("id", "kind", "title", "date", "published_at", "round_id", "is_private")
    shown = Paginator(posts.values(*fields), _A_PAGE).get_page(request.GET.get("page"))
    return render(request, "news/posts.html", campaign_context(campaign, member, shown=shown))


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def new(request: HttpRequest, campaign_id: int, kind: Post.Kind) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    return _write(request, Post(campaign=campaign, kind=kind), member)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Post)
def edit(request: HttpRequest, post_id: int) -> HttpResponse:
    post, member = _get_post(request, post_id)
    member.must_organise(post.campaign.club_id)
    return _write(request, post, member)


def _write(request: HttpRequest, post: Post, member: Member) -> HttpResponse:
    round = str(post.round_id or request.GET.get("round", ""))
    shown = {"title": post.title, "text": post.text, "round": round, "is_private": post.is_private}
    form = bind_form(NewsForm if post.kind == Post.Kind.NEWS else PostForm, request, seen=post.version, **shown)
    rounds = Round.objects.filter(season__campaign=post.campaign)
    offer(form, round=rounds)
    context = campaign_context(post.campaign, member, post=post, form=form, theirs=None)
    if form.is_valid():
        with _saving(form, context):
            publishing.save_post(post, by=member, is_draft="draft" in request.POST, **form.cleaned_data)
            messages.success(request, "Published." if post.published_at else "Saved. Only organisers can see a draft.")
            return redirect("news:post", post.pk)
    offered = rounds.filter(season__closed_on=None) | rounds.filter(pk=post.round_id or 0)
    context["rounds"] = [(each.pk, f"{each}, {day(each.date)}") for each in offered]
    return render_form(request, "news/write.html", context)


@contextmanager
def _saving(form: UseCaseForm, context: dict[str, Any]) -> Iterator[None]:
    """A stale form shows the other organiser's words, and replaces them if it is sent again."""
    with form.showing_refusals():
        try:
            yield
        except publishing.StalePost as stale:
            form.data = {name: form.data[name] for name in form.data} | {"seen": stale.theirs.version}
            context["theirs"] = stale.theirs
            raise


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Post)
def delete(request: HttpRequest, post_id: int) -> HttpResponse:
    post, member = _get_post(request, post_id)
    member.must_organise(post.campaign.club_id)
    if request.method == "POST":
        publishing.delete_post(post, by=member)
        messages.success(request, f"Deleted “{post}”.")
        return redirect("news:posts", post.campaign_id)
    return render(request, "news/delete.html", campaign_context(post.campaign, member, post=post))


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def notice(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    stored = campaign.posts.filter(kind=Post.Kind.NOTICE).first() or Post()
    form = bind_form(NoticeForm, request, text=stored.text, seen=stored.version)
    context = campaign_context(
        campaign, member, form=form, is_up=bool(stored.text), longest=publishing.LONGEST_NOTICE, theirs=None
    )
    if form.is_valid():
        with _saving(form, context):
            text = "" if "down" in request.POST else form.cleaned_data["text"]
            publishing.pin_notice(campaign, text, by=member, seen=form.cleaned_data["seen"])
            return redirect("news:front", campaign.pk)
    return render_form(request, "news/notice.html", context)


@require_safe
def pinned(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The notice by itself, which the television asks for."""
    campaign, _ = get_campaign(request, campaign_id)
    return render(request, "news/pinned.html", {"notice": get_noticeboard(campaign.pk).notice})
