"""The Rules tab: its search, the quick reference, and summaries that a club can reword."""
