from django.urls import path

from campaign.web.unbuilt import unbuilt

app_name = "clubs"
urlpatterns = [
    path("", unbuilt, name="home"),
    path("sign-in/", unbuilt, name="sign-in"),
    path("account/", unbuilt, name="account"),
    path("clubs/<int:club_id>/", unbuilt, name="club"),
    path("campaigns/<int:campaign_id>/house-rules/", unbuilt, name="house-rules"),
]
