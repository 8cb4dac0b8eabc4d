# The newest releases of the libraries whose interfaces move, for scripts/check-newest-libraries.
channels: [conda-forge, nodefaults]
dependencies: [libflint, fmt, libhwy, cli11]
