from django.urls import path

from campaign.web.unbuilt import unbuilt
from wyrdledger.api.views import tokens
from wyrdledger.exchange.exports import views

urlpatterns = [
    path("campaigns/<int:campaign_id>/export/", views.export, name="export"),
    path("warbands/<int:warband_id>/export/", views.export_roster, name="export-roster"),
    path("clubs/<int:club_id>/data/", unbuilt, name="club-data"),
    path("account/tokens/", tokens, name="tokens"),
]
