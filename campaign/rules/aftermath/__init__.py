"""The rolls that follow a battle: injuries, advances, exploration and income."""
