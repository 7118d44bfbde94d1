"""Who met, when, and what each side reported."""
