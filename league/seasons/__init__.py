"""Rounds, check-in, pairings, standings and club night."""
