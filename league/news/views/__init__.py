"""The pages of the news app."""
