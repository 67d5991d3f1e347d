"""What every game shares: the state machine, dice, the board graph, undo and saves."""
