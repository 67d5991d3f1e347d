"""What every game shares: commands, events, dice, the board graph, undo and saves."""
