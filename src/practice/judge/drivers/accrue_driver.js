// Reads a case, calls the `solution` of the file that its argument names, and prints the result.
// A judge ignores what the function prints, so that goes to standard error.

const fs = require("node:fs");
const vm = require("node:vm");

const lines = fs.readFileSync(0, "latin1").split("\n").values();
const readRow = () => lines.next().value.split(" ").map(Number);
const header = readRow();
const given =
  header.length === 1
    ? header
    : [Array.from({ length: header[0] }, readRow), Array.from({ length: readRow()[0] }, readRow)];

console.log = console.error;
Object.assign(globalThis, { require, module: { exports: {} } });
const filename = process.argv[2];
const solution = vm.runInThisContext(`${fs.readFileSync(filename, "utf8")}\n;solution`, { filename });
process.stdout.write(`${solution(...given)}\n`);
