"""Typst, as its Python package, sets a plain board of 60 numbered squares."""

import typst

SOURCE = b"""
#set page(paper: "a4", margin: 10mm)
#text(size: 26pt, weight: "bold")[Dice Race]
#grid(
  columns: (30mm,) * 6, rows: 24mm, stroke: 0.5pt, align: center + horizon,
  ..range(1, 61).map(square => text(size: 17pt)[#square]),
)
"""

typst.compile(SOURCE, output="board.pdf")
