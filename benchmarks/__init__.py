"""Timings of every page and save, beside the floor."""
