"""Steps 5 to 9 of the post-battle sequence: veterans, trading, recruits, hirelings and their upkeep."""
