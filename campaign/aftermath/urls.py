from django.urls import include, path

from campaign.aftermath import captive_views, views

app_name = "aftermath"
urlpatterns = [
    path("chapters/<int:chapter_id>/after/", views.checklist, name="checklist"),
    path("chapters/<int:chapter_id>/finish/", views.finish_sequence, name="finish"),
    path("chapters/<int:chapter_id>/receipt/", views.receipt, name="receipt"),
    path("entries/<int:entry_id>/change/", views.change, name="change"),
    path("warbands/<int:warband_id>/advances/", views.advances, name="advances"),
    path("warbands/<int:warband_id>/leader/", views.leader, name="leader"),
    path("warriors/<int:warrior_id>/appoint/", views.appoint_leader, name="appoint"),
    path("warbands/<int:warband_id>/captives/", captive_views.captives_page, name="captives"),
    path("warbands/<int:warband_id>/captives/<int:warrior_id>/", captive_views.settle, name="settle-captive"),
    path("", include("campaign.aftermath.market.urls")),
]
