"""YAML and Tiled files in, checked plain objects out."""
