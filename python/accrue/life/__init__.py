"""Larger-than-Life automata, with Golly's rules and files.

>>> glider = Universe("B3/S23", [[0, 1, 0], [0, 0, 1], [1, 1, 1]])
>>> glider.step(100)
>>> glider.box
Box(x=25, y=25, width=3, height=3)
>>> identify(glider).speed
'c/4 diagonal'

x grows rightward and y downward, and arrays are indexed [y, x].
"""

from accrue.life._animation import Animation, animate
from accrue.life._identify import Identity, RuleFinds, identify, rules
from accrue.life._rule import Box, Rule
from accrue.life._search import SYMMETRIES, Census, census, search, search_soup
from accrue.life._universe import Universe, parse, read, soup

__all__ = [
    "SYMMETRIES",
    "Animation",
    "Box",
    "Census",
    "Identity",
    "Rule",
    "RuleFinds",
    "Universe",
    "animate",
    "census",
    "identify",
    "parse",
    "read",
    "rules",
    "search",
    "search_soup",
    "soup",
]
