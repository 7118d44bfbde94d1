from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "aftermath"
urlpatterns = [
    path("chapters/<int:chapter_id>/after/", unbuilt, name="checklist"),
    path("warbands/<int:warband_id>/advances/", unbuilt, name="advances"),
    path("warbands/<int:warband_id>/trading/", unbuilt, name="trading"),
    path("warbands/<int:warband_id>/recruiting/", unbuilt, name="recruiting"),
    path("warbands/<int:warband_id>/hirelings/", unbuilt, name="hirelings"),
    path("warbands/<int:warband_id>/stash/", unbuilt, name="stash"),
]
