"""Symbols in any range of a sequence or a text, and bases or signal in any region of a genome.

>>> Index("abracadabra").count("a", 0, 8)
4
>>> Genome.parse(">chr1\\nACGTGGCC").composition("chr1", 0, 8)["gc"]
0.75

Positions count from 0, and a range excludes its end. A count takes the same time however long
its range is.
"""

from accrue.count._bins import MatrixOptions
from accrue.count._genome import Genome
from accrue.count._index import Index, Text, index_file
from accrue.count._intervals import Regions, TableOptions
from accrue.count._reads import CoverageOptions
from accrue.count._track import Track

__all__ = [
    "CoverageOptions",
    "Genome",
    "Index",
    "MatrixOptions",
    "Regions",
    "TableOptions",
    "Text",
    "Track",
    "index_file",
]
