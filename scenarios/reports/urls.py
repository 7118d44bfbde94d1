from django.urls import path

from scenarios.reports import verdict_views, views
from scenarios.reports.rewards.views import rewards

app_name = "reports"
urlpatterns = [
    path("campaigns/<int:campaign_id>/battles/new/", views.log, name="log"),
    path("battles/<int:battle_id>/report/", views.report, name="report"),
    path("chapters/<int:chapter_id>/report/", views.chapter, name="chapter"),
    path("chapters/<int:chapter_id>/rewards/", rewards, name="rewards"),
    path("battles/<int:battle_id>/confirm/", verdict_views.confirm, name="confirm"),
    path("battles/<int:battle_id>/dispute/", verdict_views.dispute, name="dispute"),
    path("battles/<int:battle_id>/settle/", verdict_views.settle, name="settle"),
    path("battles/<int:battle_id>/void/", verdict_views.void, name="void"),
    path("battles/<int:battle_id>/unvoid/", verdict_views.void, {"undo": True}, name="unvoid"),
]
