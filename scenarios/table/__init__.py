"""Set-up and in-game aids."""
