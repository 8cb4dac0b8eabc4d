# zig's C++ compiler carries macOS's headers, for scripts/check-macos.
channels: [conda-forge, nodefaults]
dependencies: [zig=0.15]
