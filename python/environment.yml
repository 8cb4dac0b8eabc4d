# The tools that build, test and lint the package. The compiler and the C++ libraries are Debian's.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pip
  - numpy
  - pandas
  - polars
  - xarray
  - distributed
  - nanobind
  - scikit-build-core
  - auditwheel
  - patchelf
  - wheel
  - pytest
  - hypothesis
  - ruff=0.16
  - mypy
