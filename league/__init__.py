"""A club's competition, built on its battles."""
