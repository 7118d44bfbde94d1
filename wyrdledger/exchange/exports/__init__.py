"""Ways out: rosters, tables and whole clubs as files."""
