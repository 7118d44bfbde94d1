from django.urls import path

from league.news.views import front

app_name = "news"
urlpatterns = [
    path("campaigns/<int:campaign_id>/", front.front, name="front"),
]
