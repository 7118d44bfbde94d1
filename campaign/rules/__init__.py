"""The game and its data files, without Django."""
