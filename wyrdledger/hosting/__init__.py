"""Running the site: its environment, server, backups and upkeep."""
