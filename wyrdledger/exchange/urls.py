from django.urls import include, path

from campaign.web.unbuilt import unbuilt

app_name = "exchange"
urlpatterns = [
    path("campaigns/<int:campaign_id>/import/", unbuilt, name="import"),
    path("", include("wyrdledger.exchange.exports.urls")),
]
