"""The battle form, the verdicts on a logged battle, and its rewards."""
