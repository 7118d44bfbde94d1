from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "seasons"
urlpatterns = [
    path("campaigns/<int:campaign_id>/league/", unbuilt, name="table"),
    path("campaigns/<int:campaign_id>/tonight/", unbuilt, name="tonight"),
]
