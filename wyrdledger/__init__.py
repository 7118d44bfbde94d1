"""The Django project: settings, URLs, the command line and the API's root."""
