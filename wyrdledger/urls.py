"""The site's URL map and error handlers."""

from django.urls import include, path

from wyrdledger.hosting import errors, health

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.page_not_found
handler500 = errors.server_error

urlpatterns = [
    path("healthz", health.health, name="health"),
    path("", include("campaign.clubs.urls")),
    path("", include("campaign.glossary.urls")),
    path("", include("campaign.warbands.urls")),
    path("", include("campaign.battles.urls")),
    path("", include("campaign.pictures.urls")),
    path("", include("campaign.aftermath.urls")),
    path("", include("campaign.history.urls")),
    path("", include("campaign.objectives.urls")),
    path("", include("scenarios.library.urls")),
    path("", include("scenarios.reports.urls")),
    path("", include("scenarios.table.urls")),
    path("", include("scenarios.offline.urls")),
    path("", include("league.seasons.urls")),
    path("", include("league.news.urls")),
    path("", include("league.maps.urls")),
    path("", include("wyrdledger.exchange.urls")),
    path("", include("wyrdledger.api.urls")),
    path("host/", include("wyrdledger.hosting.urls")),
]
