"""A page as plain shapes and text in millimetres. Nothing here knows any game."""
