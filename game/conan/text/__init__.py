"""What players and tools are told about a game."""
