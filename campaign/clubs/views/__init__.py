"""The pages of accounts, links, clubs, members and house rules."""
