"""A scenario for other people: a sheet to print for the real table, and a pack to send."""
