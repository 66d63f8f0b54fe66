"""The types of question, in a package for each kind of game and one for any dice."""
