"""Question types, class sets and class lists."""
