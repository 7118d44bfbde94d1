from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "news"
urlpatterns = [
    path("campaigns/<int:campaign_id>/", unbuilt, name="front"),
]
