from django.urls import path

from scenarios.library import editor_views, views

app_name = "library"
_LIBRARY = "campaigns/<int:campaign_id>/scenarios/"
urlpatterns = [
    path(_LIBRARY, views.scenario_list, name="list"),
    path(f"{_LIBRARY}new/", editor_views.new, name="new"),
    path(f"{_LIBRARY}read/", editor_views.read, name="read"),
    path(f"{_LIBRARY}<slug:slug>/", views.scenario_page, name="scenario"),
    path(f"{_LIBRARY}<slug:slug>/edit/", editor_views.edit, name="edit"),
    path(f"{_LIBRARY}<slug:slug>/text/", views.attach, name="attach"),
    path(f"{_LIBRARY}<slug:slug>/download/", views.download, name="download"),
    path(f"{_LIBRARY}<slug:slug>/remove/", views.remove, name="remove"),
]
