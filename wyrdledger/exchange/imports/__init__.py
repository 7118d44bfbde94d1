"""Bringing in rosters and results that were kept somewhere else: read, matched, previewed, then saved."""
