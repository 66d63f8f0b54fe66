"""Boards, charts, rules, kit and worksheets, as pages."""
