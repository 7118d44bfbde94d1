"""Warbands, their Heroes and Henchman groups, the journal and the roster."""
