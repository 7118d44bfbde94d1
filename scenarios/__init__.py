"""What is played at the table, and the experience it pays."""
