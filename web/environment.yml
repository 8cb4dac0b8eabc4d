# The compiler of the browser page, and a Node.js that is new enough for its other tools.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten 4.0.9
  - nodejs 22.*
