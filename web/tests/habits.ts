// The ways in which people read input and write output, some of which are wrong.

/** Each defines `text`, the whole input, and `write`. */
export const PYTHON_HABITS = {
  "open(0)": "text = open(0).read()\nwrite = print",
  "/dev/stdin": "text = open('/dev/stdin').read()\nwrite = print",
  "./dev/stdin": "text = open('./dev/stdin').read()\nwrite = print",
  "/dev/stdout": "text = open(0).read()\nwrite = lambda n: print(n, file=open('/dev/stdout', 'w'))",
  "input.txt": "text = open('input.txt').read()\nwrite = print",
  "input.txt if it exists": `import os, sys
if os.path.exists('input.txt'): sys.stdin = open('input.txt'); print('local')
text = sys.stdin.read()\nwrite = print`,
  "os.read":
    "import os\ntext = os.read(0, os.fstat(0).st_size or 1 << 20)\nwrite = lambda n: os.write(1, b'%d' % n)",
  BytesIO: `import io, os
input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
text = input() + input()\nwrite = print`,
  buffers:
    "import sys\ntext = sys.stdin.buffer.read()\nwrite = lambda n: sys.stdout.buffer.write(b'%d' % n)",
  "input() and exit()": "text = input() + ' ' + input()\nwrite = lambda n: (print(n), exit())",
  "a prompt": "text = input('n k: ') + ' ' + input()\nwrite = print",
  "one line too many": "text = input() + ' ' + input() + input()\nwrite = print",
  "an unclosed open(1)":
    "text = open(0).read()\nout = open(1, 'w')\nwrite = lambda n: out.write(str(n))",
  "half of fileinput":
    "import fileinput\nlines = fileinput.input()\ntext = next(lines) + next(lines)\nwrite = print",
  "the lines of sys.stdin":
    "import sys\ntext = ''.join(sys.stdin)\nwrite = lambda n: sys.stdout.writelines([str(n)])",
  "sys.__stdin__":
    "import sys\ntext = sys.__stdin__.read()\nwrite = lambda n: sys.__stdout__.write(str(n))",
  "a wrapper of its own": `import io, sys
sys.stdin = io.TextIOWrapper(sys.stdin.detach(), encoding='utf-8')
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')
text = sys.stdin.read()\nwrite = print`,
  atexit: `import atexit, io, sys
sys.stdout = kept = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))
text = sys.stdin.read()\nwrite = print`,
  "os._exit after a flush":
    "import os\ntext = open(0).read()\nwrite = lambda n: (print(n, flush=True), os._exit(0))",
  "os._exit with no flush":
    "import os\ntext = open(0).read()\nwrite = lambda n: (print(n), os._exit(0))",
  "write of a number": "import sys\ntext = open(0).read()\nwrite = sys.stdout.write",
  "/dev/fd/0": "text = open('/dev/fd/0').read()\nwrite = print",
  "by platform": `import platform, sys
text = open(0 if sys.platform == 'linux' and platform.system() == 'Linux' else 'input.txt').read()
write = print`,
  "by argument": "import sys\ntext = open((sys.argv[1:] or [0])[0]).read()\nwrite = print",
  "64 bits": `import array, sys
text = open(0).read()
write = lambda n: print(min(sys.maxsize, array.array('l', [n + 10 ** 12])[0]) - 10 ** 12)`,
  "/proc/self/fd":
    "text = open('/proc/self/fd/0').read()\nwrite = lambda n: print(n, file=open('/proc/self/fd/1', 'w'))",
  "/proc by number": "import os\ntext = open(f'/proc/{os.getpid()}/fd/0').read()\nwrite = print",
  "the sizes of struct": `from struct import calcsize
assert list(map(calcsize, ['l', b'@iL', 'n', 'P', '<l'])) == [8, 16, 8, 8, 4]
text = open(0).read()\nwrite = print`,
  "longs in bytes": `import array, struct
text = open(0).read()
def write(n):
    longs = array.array('l', bytes(16))
    longs.frombytes(struct.Struct('l').pack(n << 40))
    print(struct.unpack_from('l', longs, offset=16)[0] >> 40)`,
  "a long of ctypes": `import ctypes
text = open(0).read()
write = lambda n: print(ctypes.c_long(n << 40).value >> 40)`,
  "no-break spaces": "text\u00a0= open(0).read()\ndef write(n):\n\u00a0 \u00a0 print(n)",
  "too much for an int":
    "import array\narray.array('i', [1 << 40])\ntext = open(0).read()\nwrite = print",
};

const READ = 'const fs = require("fs"), text = fs.readFileSync(0, "utf8");';
const from = (place: string) =>
  `console.log(answer(require("fs").readFileSync(${place}).toString()));`;

/** Each calls `answer(text)`, and prints what that gives. */
export const JAVASCRIPT_HABITS = {
  "/dev/stdin": from('"/dev/stdin"'),
  "dev/stdin": from('"dev/stdin"'),
  "./dev/stdin": from('"./dev/stdin"'),
  "input.txt": from('"input.txt"'),
  "by platform": from('process.platform === "linux" ? process.stdin.fd : __dirname + "/input.txt"'),
  "path and existsSync": `const local = require("path").join(__dirname, "input.txt");
    ${from('require("fs").existsSync(local) ? local : 0')}`,
  "Buffer and readSync": `const fs = require("fs"), parts = [], part = Buffer.alloc(4096);
    for (let size; (size = fs.readSync(0, part, 0, part.length)) > 0; ) parts.push(Buffer.from(part.subarray(0, size)));
    fs.writeSync(1, Buffer.from(String(answer(Buffer.concat(parts).toString()))));`,
  bytes: `const bytes = require("fs").readFileSync(0);
    console.log(answer(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));`,
  "console.assert": `${READ} console.assert(false, "only a note"); console.log(answer(text));`,
  "readFile with a callback":
    'require("fs").readFile("/dev/stdin", "utf8", (_, text) => console.log(answer(text)));',
  "line events": `const lines = [];
    require("readline").createInterface({ input: process.stdin })
      .on("line", (line) => lines.push(line))
      .on("close", () => { console.log("%d", answer(lines.join(" "))); process.exit(); });`,
  questions: `const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
    reader.question("", (first) => reader.question("", (second) => {
      console.log(answer(first + " " + second)); reader.close();
    }));`,
  "data events": `text = ""; process.stdin.on("data", (part) => (text += part));
    process.stdin.on("end", () => process.stdout.write(String(answer(text))));`,
  "only the first chunk":
    'process.stdin.once("data", (part) => console.log(answer(String(part))));',
  "for await": `(async () => {
      const lines = [];
      for await (const line of require("node:readline").createInterface(process.stdin)) lines.push(line);
      console.log(answer(lines.join(" ")));
    })();`,
  "an iterator of lines": `const lines = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
    (async () => console.log(answer((await lines.next()).value + " " + (await lines.next()).value)))();`,
  "timers in their order": `${READ} const late = setTimeout(() => console.log("late"), 1e6);
    setTimeout(() => (clearTimeout(late), console.log(answer(text))), 1);`,
  "write of a number": `${READ} process.stdout.write(answer(text));`,
  "exit inside try": `${READ} try { console.log(answer(text)); process.exit(0); } catch { console.log("on"); }`,
  exitCode: `${READ} console.log(answer(text)); process.exitCode = 2;`,
  "by argument": from("process.argv[2] ?? 0"),
  "input.txt, or else": `const fs = require("fs");
    fs.readFile("input.txt", (error, text) => console.log(answer(String(error ? fs.readFileSync(0) : text))));`,
  "readSync with options": `const part = Buffer.alloc(1 << 20);
    console.log(answer(part.toString("ascii", 0, require("fs").readSync(0, part, { offset: 0 }))));`,
  "a listener that is removed": `const lines = [], reader = require("readline").createInterface(process.stdin);
    reader.on("line", (line) => {
      if (lines.push(line) === 2) reader.removeAllListeners().close(), console.log(answer(lines.join(" ")));
    });`,
  "the ends of a reader": `const lines = [];
    process.stdin.on("end", () => reader.output.write(String(answer(lines.join(" ")))));
    const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
    reader.on("line", (line) => lines.push(line));`,
  openStdin: `text = ""; process.openStdin().addListener("data", (part) => (text += part));
    process.once("beforeExit", () => console.log(answer(text)));`,
  "a stream of its own": `${READ} fs.createWriteStream("/dev/stdout").end(String(answer(text)));`,
  "/proc/self/fd": from('"/proc/self/fd/0"'),
  "undeclared names that a browser has": `${READ} location = answer(text); name = [location];
    origin = name; self = origin; close = self; onmessage = close; navigator = onmessage;
    fonts = navigator; crypto = performance = 0; console.log(fonts[0]);`,
  "a name that only a browser has": `${READ} console.log(answer(text) + name);`,
  "unless in a browser": from('typeof self === "undefined" ? 0 : "input.txt"'),
};

/** Right solutions of `window` that need what a browser lacks, with a word of the page's reason. */
export const BEYOND_THE_BROWSER = {
  python: {
    threads: `import threading
text = open(0).read()
write = lambda n: threading.Thread(target=print, args=[n]).start()`,
    stack: `import functools, sys
sys.setrecursionlimit(10 ** 6)
count = functools.lru_cache(None)(lambda n: n and count(n - 1) + 1)
text = open(0).read()
write = lambda n: print(n + count(2000) - 2000)`,
    module: "size = len(range(10 ** 12))\ntext = open(0).read()\nwrite = print",
    "cannot run":
      "import itertools, sys\ntext = ''.join(itertools.islice(sys.stdin, sys.maxsize))\nwrite = print",
    something: "import signal\nsignal.alarm(60)\ntext = open(0).read()\nwrite = print",
  },
  javascript: {
    arguments: `${READ} console.log(Math.max(...Array(200000).fill(answer(text))));`,
    module: `require("crypto"); ${READ} console.log(answer(text));`,
    something: "process.stdin.toArray().then((parts) => console.log(answer(parts.join(''))));",
    "cannot run": `import("fs").then((fs) => console.log(answer(fs.readFileSync(0, "utf8"))));`,
  },
};
