from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "library"
urlpatterns = [
    path("campaigns/<int:campaign_id>/scenarios/", unbuilt, name="list"),
    path("campaigns/<int:campaign_id>/scenarios/<slug:slug>/", unbuilt, name="scenario"),
]
