"""Warbands, and the journal of everything that happens to them."""
