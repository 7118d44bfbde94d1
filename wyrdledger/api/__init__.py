"""The JSON API: the use cases of the pages, for scripts and bots. docs/api.md describes it."""
