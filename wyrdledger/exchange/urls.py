from django.urls import include, path

from wyrdledger.exchange.imports import views

app_name = "exchange"
urlpatterns = [
    path("campaigns/<int:campaign_id>/import/", views.upload, name="import"),
    path("campaigns/<int:campaign_id>/import/paper/", views.paper, name="paper"),
    path("imports/<int:import_id>/", views.preview, name="preview"),
    path("imports/<int:import_id>/undo/", views.undo, name="undo-import"),
    path("imports/<slug:name>.csv", views.blank, name="blank"),
    path("", include("wyrdledger.exchange.exports.urls")),
]
