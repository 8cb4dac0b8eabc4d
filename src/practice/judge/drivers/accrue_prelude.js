// Runs before every solution. Common templates ask whether they are on Linux, as at a judge, and
// then read /dev/stdin. Windows has no such file, but every run has a dev/stdin in its folder.

const fs = require("node:fs");

Object.defineProperty(process, "platform", { value: "linux" });
for (const owner of [fs, fs.promises]) {
  for (const name of ["existsSync", "open", "openSync", "readFile", "readFileSync"]) {
    const call = owner[name];
    if (call) owner[name] = (path, ...rest) => call(path === "/dev/stdin" ? "dev/stdin" : path, ...rest);
  }
}
