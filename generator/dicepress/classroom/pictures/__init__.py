"""Diagrams that several types of question share."""
