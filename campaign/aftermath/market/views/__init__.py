"""The market's four pages. Each shows itself on GET, and on POST does what its `do` field names."""
