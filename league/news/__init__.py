"""Posts, the chronicle, honours, the public link and Discord."""
