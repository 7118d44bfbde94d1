"""What every page shares: forms, dice, refusals and templates."""
