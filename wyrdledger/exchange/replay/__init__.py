"""The campaign file: a whole season as YAML, played through the same use cases as the pages."""
