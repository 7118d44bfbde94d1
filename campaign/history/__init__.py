"""Experience history, charts and the roster as it was."""
