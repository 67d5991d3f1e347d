"""The printed rules, one topic a file."""
