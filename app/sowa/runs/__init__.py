"""Accepting, following, stopping and recording a turn, and the wiring of its steps."""
