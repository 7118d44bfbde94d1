"""The Trading Post, hiring and upkeep."""
