from django.urls import path

from campaign.web.unbuilt import unbuilt

urlpatterns = [
    path("warbands/<int:warband_id>/trading/", unbuilt, name="trading"),
    path("warbands/<int:warband_id>/recruiting/", unbuilt, name="recruiting"),
    path("warbands/<int:warband_id>/hirelings/", unbuilt, name="hirelings"),
    path("warbands/<int:warband_id>/stash/", unbuilt, name="stash"),
]
