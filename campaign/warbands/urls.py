from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "warbands"
urlpatterns = [
    path("campaigns/<int:campaign_id>/warband/", unbuilt, name="mine"),
    path("campaigns/<int:campaign_id>/warbands/", unbuilt, name="list"),
    path("campaigns/<int:campaign_id>/warbands/new/", unbuilt, name="found"),
    path("warbands/<int:warband_id>/", unbuilt, name="roster"),
    path("warbands/<int:warband_id>/print/", unbuilt, name="print"),
]
