"""Measurements of speed and balance, which docs/measurements.md reports."""
