"""Small scenarios that any sensible player wins, and whether a bot does."""
