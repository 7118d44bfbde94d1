"""Scoring, tie-breaks and matching, without Django."""
