"""The league's pages."""
