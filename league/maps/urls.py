"""The addresses of the map and its editor. A district is named in `?name=`, since a name may hold any character."""

from django.urls import path

from league.maps.views import editor, pages

app_name = "maps"
urlpatterns = [
    path("campaigns/<int:campaign_id>/map/", pages.campaign_map, name="map"),
    path("campaigns/<int:campaign_id>/map/district/", pages.district, name="district"),
    path("campaigns/<int:campaign_id>/map/edit/", editor.edit, name="edit"),
    path("campaigns/<int:campaign_id>/map/sheet/", editor.background, name="sheet"),
    path("campaigns/<int:campaign_id>/map/picture/", editor.picture, name="picture"),
]
