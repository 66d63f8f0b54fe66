"""The shipped games."""
