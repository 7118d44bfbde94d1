from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "history"
urlpatterns = [
    path("warriors/<int:warrior_id>/", unbuilt, name="warrior"),
    path("warbands/<int:warband_id>/history/", unbuilt, name="warband"),
    path("warbands/<int:warband_id>/journal/", unbuilt, name="journal"),
    path("warbands/<int:warband_id>/reasons/", unbuilt, name="reasons"),
    path("warbands/<int:warband_id>/adjust/", unbuilt, name="adjust"),
    path("warbands/<int:warband_id>/flags/", unbuilt, name="flags"),
    path("chapters/<int:chapter_id>/roster/", unbuilt, name="roster-as-of"),
]
