from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "reports"
urlpatterns = [
    path("campaigns/<int:campaign_id>/battles/new/", unbuilt, name="log"),
    path("battles/<int:battle_id>/report/", unbuilt, name="report"),
    path("chapters/<int:chapter_id>/report/", unbuilt, name="chapter"),
    path("chapters/<int:chapter_id>/rewards/", unbuilt, name="rewards"),
]
