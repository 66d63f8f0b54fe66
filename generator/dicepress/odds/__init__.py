"""Exact and simulated odds, all driven by the functions in `games`."""
