from django.urls import path

from wyrdledger.api.views import tokens
from wyrdledger.exchange.exports import views
from wyrdledger.exchange.exports.club.views import club_data, restore

urlpatterns = [
    path("campaigns/<int:campaign_id>/export/", views.export, name="export"),
    path("warbands/<int:warband_id>/export/", views.export_roster, name="export-roster"),
    path("clubs/<int:club_id>/data/", club_data, name="club-data"),
    path("clubs/restore/", restore, name="restore-club"),
    path("account/tokens/", tokens, name="tokens"),
]
