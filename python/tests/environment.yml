# The least that runs the tests, in which scripts/wheel tries its wheel.
channels: [conda-forge, nodefaults]
dependencies: [python=3.12, pip, numpy, pandas, polars, xarray, distributed, pytest, hypothesis]
