"""The addresses of pictures, and of the pages that add and remove them."""

from django.urls import path

from campaign.pictures.views import adding, managing, serving

app_name = "pictures"
urlpatterns = [
    path("warriors/<int:warrior_id>/portrait/", adding.portrait, name="portrait"),
    path("warbands/<int:warband_id>/banner/", adding.banner, name="banner"),
    path("battles/<int:battle_id>/photos/", adding.photos, name="photos"),
    path("clubs/<int:club_id>/banner/", adding.club_banner, name="club-banner"),
    path("clubs/<int:club_id>/pictures/", managing.picture_list, name="list"),
    path("clubs/<int:club_id>/pictures/new/", adding.illustration, name="illustration"),
    path("clubs/<int:club_id>/pictures/<slug:key>/<int:width>.jpg", serving.image, name="image"),
    path("pictures/<int:picture_id>/", managing.picture_page, name="picture"),
]
