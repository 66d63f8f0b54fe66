"""The rules of each game, as pure functions of a state and a roll."""
