from django.urls import re_path

from wyrdledger.api.door import door

app_name = "api"
urlpatterns = [re_path("^api/v1/", door, name="root")]
