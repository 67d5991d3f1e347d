"""How much a map may hold. Anything larger is refused before it costs time or memory."""

BYTES = 20_000_000
"""A map with its tilesets and templates, after decompression."""
AREAS = 1_000
BARRIERS = 5_000
POINTS = 100_000
"""The corners of all areas and barriers together."""
POINTS_IN_A_SHAPE = 2_000
CONTACTS = 30_000
"""Pairs of areas or barriers that touch or nearly do. Each pair has to be measured."""
PIXELS = 16_384
"""Either side of an image, or of the board."""
REACH = 1_000_000
"""How far from the origin any coordinate may lie."""
TILES = 65_536
"""Different tiles in one layer."""
ELEMENTS = 500_000
DEPTH = 100
LEVEL = 99
CAPACITY = 99
PROBLEMS = 100
"""Reading stops after this many."""

MOST_OBJECTS = f"the limits are {AREAS:,} areas and {BARRIERS:,} barriers"
TOO_MANY_POINTS = f"the map's shapes have too many corners; the limit is {POINTS:,} in all"
TOO_DEEP = f"it is nested too deeply; the limit is {DEPTH} levels"
TOO_MANY_ELEMENTS = f"it holds too many things; the limit is {ELEMENTS:,} elements"
