"""After the battle: advances, exploration, income, trading and upkeep."""
