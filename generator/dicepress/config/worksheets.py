"""The `worksheets:` section of a config."""

from dicepress.config.fields import Model


class Worksheets(Model):
    pass
