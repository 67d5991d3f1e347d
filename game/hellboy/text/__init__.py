"""The game in words: the log, the prompts, the cards and the reference."""
