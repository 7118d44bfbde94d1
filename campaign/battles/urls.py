from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "battles"
urlpatterns = [
    path("campaigns/<int:campaign_id>/battles/", unbuilt, name="list"),
    path("battles/<int:battle_id>/", unbuilt, name="battle"),
]
