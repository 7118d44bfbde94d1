from django.urls import path

from campaign.web.unbuilt import unbuilt

urlpatterns = [
    path("campaigns/<int:campaign_id>/export/", unbuilt, name="export"),
    path("warbands/<int:warband_id>/export/", unbuilt, name="export-roster"),
    path("clubs/<int:club_id>/data/", unbuilt, name="club-data"),
    path("account/tokens/", unbuilt, name="tokens"),
]
