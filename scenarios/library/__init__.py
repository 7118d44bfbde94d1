"""The shipped scenarios, a club's own, and the editor."""
