"""Names that the rules, the bots and the client share."""

PHASES = ("enemy", "agent", "rest", "doom", "end")
SPENT_PHASES = ("rest", "doom")
"""Those in which a cube can buy no action before it is lost."""
