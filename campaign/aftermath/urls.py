from django.urls import include, path

from campaign.web.unbuilt import unbuilt

app_name = "aftermath"
urlpatterns = [
    path("chapters/<int:chapter_id>/after/", unbuilt, name="checklist"),
    path("warbands/<int:warband_id>/advances/", unbuilt, name="advances"),
    path("", include("campaign.aftermath.market.urls")),
]
