from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "table"
urlpatterns = [
    path("campaigns/<int:campaign_id>/play/", unbuilt, name="new"),
    path("battles/<int:battle_id>/play/", unbuilt, name="game"),
]
