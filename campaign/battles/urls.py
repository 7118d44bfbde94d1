from django.urls import path

from campaign.battles import views

app_name = "battles"
urlpatterns = [
    path("campaigns/<int:campaign_id>/battles/", views.battles, name="list"),
    path("battles/<int:battle_id>/", views.battle, name="battle"),
    path("battles/<int:battle_id>/accounts/<int:warband_id>/", views.account, name="account"),
]
