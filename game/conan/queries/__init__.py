"""Questions about a position, for the client and the bots. None of them changes it."""
