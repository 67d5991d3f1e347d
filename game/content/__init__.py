"""Reads what designers write, in YAML and in Tiled, and knows the line of every mistake."""
