"""One-line summaries of the rules, and a club's own wording of them."""
