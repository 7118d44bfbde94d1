"""One reader for each format. Each gives the plain values of `values.py`, and none touches the database."""
