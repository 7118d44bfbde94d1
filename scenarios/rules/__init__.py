"""Awards, table-side rules and the text reader, without Django."""
