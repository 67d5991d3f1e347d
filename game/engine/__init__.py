"""The state machine that every game runs on. It names no game and no seat."""
