# Windows builds of what learners use, for `scripts/windows test`.
channels: [conda-forge, nodefaults]
dependencies: [nodejs=20, openjdk=17, python=3.12]
