"""A game while it is being played: any scenario, and the two that are guided turn by turn."""
