"""A scenario's own rules: conditions, triggers and the steps that they set off."""
