# The peers, for the Python version of python/environment.yml.
channels: [conda-forge, nodefaults]
dependencies: [python=3.12, pip, numpy, pandas, polars, bottleneck, scipy, py-opencv]
