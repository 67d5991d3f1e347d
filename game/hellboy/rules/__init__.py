"""The rules, one topic a file. Each function changes the state and emits what happened."""
