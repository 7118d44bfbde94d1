"""The Django project: settings, URLs, commands, the API and hosting."""
