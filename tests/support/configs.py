from dicepress.api.loading import load_tree
from dicepress.config.yaml_reader import read_yaml


def load_text(text, variants=(), overrides=None):
    """A game from YAML, read as the studio reads it."""
    return load_tree(read_yaml(text.encode(errors="replace"), "game.yaml"), variants, overrides)
