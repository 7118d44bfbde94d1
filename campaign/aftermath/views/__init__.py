"""The pages of the post-battle sequence. The market has its own."""
