"""Sentences from the templates, and numbers as people read them."""
