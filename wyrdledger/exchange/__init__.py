"""Ways in and out: the campaign file, the demo, imports, exports and backups."""
