"""How much a map may hold. Anything larger is refused before it costs time or memory."""

BYTES = 20_000_000
"""A map with its tilesets and templates, after decompression."""
AREAS = 1_000
BARRIERS = 5_000
POINTS = 100_000
"""The corners of all areas and barriers together."""
POINTS_IN_A_SHAPE = 2_000
PIXELS = 16_384
"""Either side of an image, or of the board."""
REACH = 1_000_000
"""How far from the origin any coordinate may lie."""
TILES = 250_000
"""In all tilesets together."""
ELEMENTS = 500_000
DEPTH = 100
LEVEL = 99
CAPACITY = 99
PROBLEMS = 100
"""Reading stops after this many."""
