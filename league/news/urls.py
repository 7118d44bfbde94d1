"""The addresses of the front page, posts, challenges, holdings and the public link."""

from django.urls import path

from league.news.models import Post
from league.news.views import arranging, chat, front, holdings, posts, public, shared_warband, sharing

app_name = "news"
urlpatterns = [
    path("campaigns/<int:campaign_id>/", front.front, name="front"),
    path("campaigns/<int:campaign_id>/chronicle/", front.chronicle, name="chronicle"),
    path("campaigns/<int:campaign_id>/honours/", front.honours, name="honours"),
    path("campaigns/<int:campaign_id>/honours/fallen/", front.fallen, name="fallen"),
    path("warbands/<int:warband_id>/rivals/<int:rival_id>/", front.rivalry, name="rivalry"),
    path("warriors/<int:warrior_id>/battles/", front.warrior_battles, name="deeds"),
    path("campaigns/<int:campaign_id>/posts/", posts.post_list, name="posts"),
    path("campaigns/<int:campaign_id>/posts/new/", posts.new, {"kind": Post.Kind.NEWS}, name="new-post"),
    path("campaigns/<int:campaign_id>/pages/new/", posts.new, {"kind": Post.Kind.PAGE}, name="new-page"),
    path("campaigns/<int:campaign_id>/notice/", posts.pinned, name="pinned"),
    path("campaigns/<int:campaign_id>/notice/edit/", posts.notice, name="notice"),
    path("posts/<int:post_id>/", posts.read, name="post"),
    path("posts/<int:post_id>/edit/", posts.edit, name="edit-post"),
    path("posts/<int:post_id>/delete/", posts.delete, name="delete-post"),
    path("campaigns/<int:campaign_id>/arrange/", arranging.arrange, name="arrange"),
    path("campaigns/<int:campaign_id>/challenges/new/", arranging.challenge, name="challenge"),
    path("challenges/<int:challenge_id>/answer/", arranging.answer_challenge, name="answer"),
    path("warbands/<int:warband_id>/coming/", arranging.attendance, name="reply"),
    path("campaigns/<int:campaign_id>/chat/", chat.campaign, name="chat"),
    path("battles/<int:battle_id>/chat/", chat.result, name="result-text"),
    path("campaigns/<int:campaign_id>/holdings/", holdings.prize_list, name="holdings"),
    path("campaigns/<int:campaign_id>/holdings/new/", holdings.new, {"is_holding": True}, name="new-holding"),
    path("campaigns/<int:campaign_id>/counters/new/", holdings.new, {"is_holding": False}, name="new-counter"),
    path("holdings/<int:prize_id>/", holdings.prize_detail, name="prize"),
    path("holdings/<int:prize_id>/edit/", holdings.edit, name="edit-prize"),
    path("battles/<int:battle_id>/stakes/", holdings.stakes, name="stakes"),
    path("moves/<int:prizemove_id>/take-back/", holdings.take_back, name="take-back"),
    path("campaigns/<int:campaign_id>/sharing/", sharing.sharing, name="sharing"),
    path("warbands/<int:warband_id>/share/", shared_warband.share, name="share-warband"),
    # Under /link/, which the log hides.
    path("link/campaign/<str:token>/", public.front, name="public"),
    path("link/campaign/<str:token>/chronicle/", public.chronicle, name="public-chronicle"),
    path("link/campaign/<str:token>/map/", public.campaign_map, name="public-map"),
    path("link/campaign/<str:token>/warbands/", public.warbands, name="public-warbands"),
    path("link/campaign/<str:token>/warbands/<int:warband>/", public.roster, name="public-roster"),
    path("link/campaign/<str:token>/battles/", public.battles, name="public-battles"),
    path("link/campaign/<str:token>/battles/<int:battle>/", public.battle, name="public-battle"),
    path("link/campaign/<str:token>/posts/<int:post>/", public.post, name="public-post"),
    path("link/campaign/<str:token>/pictures/<slug:key>/<int:width>.jpg", public.picture, name="public-picture"),
    path("link/campaign/<str:token>/preview.jpg", public.preview, name="public-preview"),
    path(
        "link/campaign/<str:token>/warbands/<int:warband>/preview.jpg",
        public.roster_preview,
        name="public-roster-preview",
    ),
    path("link/warband/<str:token>/", shared_warband.roster, name="shared-warband"),
    path("link/warband/<str:token>/pictures/<slug:key>/<int:width>.jpg", shared_warband.picture, name="shared-picture"),
    path("link/warband/<str:token>/preview.jpg", shared_warband.preview, name="shared-preview"),
]
