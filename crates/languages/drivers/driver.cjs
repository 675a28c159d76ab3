// Runs a JavaScript solution for the judge; the protocol is in runner/src/instance/wire.rs.
//
// Usage: driver.cjs HOME [TARGET], where TARGET is an expression for the function to call. Without
// a target, the solution is a whole program.
"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const { createRequire, SourceMap } = require("node:module");
const path = require("node:path");
const { Writable } = require("node:stream");
const { StringDecoder } = require("node:string_decoder");
const { inspect, types } = require("node:util");
const vm = require("node:vm");
const { isMainThread, Worker } = require("node:worker_threads");

const FILE = "submission.js";
const FRAMES_SHOWN = 10;
/** Globals that LeetCode supplies, and their packages. */
const LIBRARIES = {
  _: "lodash",
  Deque: "@datastructures-js/deque",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  PriorityQueue: "@datastructures-js/priority-queue",
  Queue: "@datastructures-js/queue",
};
/** Test runners, and the globals that they define. A file's own tests are not run. */
const TEST_RUNNERS = /^(vitest|mocha|ava|tape|@jest\/globals|(node|bun):test)$/;
const TEST_GLOBALS = ["describe", "it", "test", "expect", "beforeAll", "beforeEach", "afterAll", "afterEach", "Deno"];
/** @type {any} */
const inert = new Proxy(function () {}, { get: () => inert, apply: () => inert });

const argv = process.argv.splice(2);
const [home, target] = argv;
const cases = fs.openSync(process.env.JUDGE_CASES ?? "", "r");
const replies = fs.openSync(process.env.JUDGE_REPLIES ?? "", "a");
const text = fs.readFileSync(FILE, "utf8").replace(/^#!.*/, "");
const map = fs.existsSync(`${FILE}.map`) ? new SourceMap(JSON.parse(fs.readFileSync(`${FILE}.map`, "utf8"))) : null;
const requireFromHome = createRequire(path.join(home, FILE));
const { exit } = process;

/** Its message is the package's name. */
class MissingPackage extends Error {}

/** @param {string} message */
function reply(message) {
  fs.writeSync(replies, `${(message[0] === "a" ? message : message.slice(0, 8000)).replaceAll("\0", "\\0")}\0`);
}

/**
 * The error with the solution's own frames, at the lines of the file that the user wrote.
 * @param {unknown} error
 */
function describe(error) {
  if (!(error instanceof Error)) return `threw ${inspect(error)}`;
  const frames = [...(error.stack ?? "").matchAll(/^(?: +at (?:(.*) \()?)?submission\.js:(\d+)(?::(\d+))?/gm)];
  const lines = frames
    .filter(([, , line]) => Number(line) > 0 && Number(line) <= text.split("\n").length)
    .map(([, name, line, column = "1"]) => {
      const origin = map?.findEntry(Number(line) - 1, Number(column) - 1);
      const place = `${FILE}:${origin && "originalLine" in origin ? origin.originalLine + 1 : line}`;
      return name ? `    at ${name} (${place})` : `    at ${place}`;
    });
  return [String(error), ...[...new Set(lines)].slice(0, FRAMES_SHOWN)].join("\n");
}

/** @param {MissingPackage} error */
function reportLack({ message: name }) {
  reply(Object.values(LIBRARIES).includes(name) ? `l${name} from npm` : `ecannot find the module ${name}`);
}

/** @param {unknown} error */
function report(error) {
  if (error instanceof MissingPackage) return reportLack(error);
  const name = error instanceof Error ? error.name : "exception";
  reply(`c${String(error).includes("Maximum call stack") ? "stack overflow" : name}\n${describe(error)}`);
}

/**
 * Loads a package. One that is not installed is an error only once it is used.
 * @param {string} name
 * @returns {any}
 */
function lenientRequire(name) {
  if (TEST_RUNNERS.test(name)) return inert;
  try {
    return requireFromHome(name);
  } catch {
    const fail = () => {
      throw new MissingPackage(name);
    };
    /** @type {any} */
    const absent = new Proxy(function () {}, { get: () => absent, apply: fail, construct: fail });
    return absent;
  }
}

function supplyLibraries() {
  for (const [name, library] of Object.entries(LIBRARIES)) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => (name === "_" ? lenientRequire(library) : lenientRequire(library)[name]),
      set: (value) => Object.defineProperty(globalThis, name, { value, writable: true }),
    });
  }
}

/**
 * Compiles the solution as a CommonJS module, into a function that runs its top level anew.
 * @param {string} keyword `function`, or `async function` to allow a top-level `await`
 * @param {string} prologue statements to run first, which can see its hoisted names
 * @returns {(expose?: Function) => unknown}
 */
function compile(keyword, prologue) {
  const strict = /^["']use strict/m.test(text) ? '"use strict";' : "";
  const heading = `(${keyword} (exports, require, module, __filename, __dirname, judgeExpose) {`;
  const code = `${heading}${strict}${prologue}\n${text}\n})`;
  const wrapper = vm.runInThisContext(code, { filename: FILE, lineOffset: -1 });
  return (expose) => {
    const module = { exports: {} };
    const require = Object.assign((/** @type {string} */ name) => lenientRequire(name), {
      main: target ? undefined : module,
    });
    return wrapper.call(module.exports, module.exports, require, module, FILE, ".", expose);
  };
}

/** @returns {Generator<string, void>} */
function* lines() {
  const buffer = Buffer.alloc(1 << 16);
  const decoder = new StringDecoder();
  let partial = "";
  for (let count; (count = fs.readSync(cases, buffer)) > 0; ) {
    const parts = decoder.write(buffer.subarray(0, count)).split("\n");
    parts[0] = partial + parts[0];
    partial = parts.pop() ?? "";
    yield* parts;
  }
}

/**
 * Runs the top level, whose own tests must not keep the function from us.
 * @returns {(...args: unknown[]) => unknown}
 */
function load() {
  const run = compile("function", `judgeExpose(() => ${target}, (...args) => ${target}(...args));`);
  /** @type {any[]} */
  let exposed = [];
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ""}) was called`);
  };
  for (const name of TEST_GLOBALS) Reflect.set(globalThis, name, inert);
  try {
    run((/** @type {Function[]} */ ...functions) => (exposed = functions));
  } catch (error) {
    try {
      if (typeof exposed[0]() !== "function") throw error;
    } catch {
      throw error;
    }
    reply(`nignored a failure in top-level code: ${String(error).split("\n")[0]}`);
  }
  for (const name of TEST_GLOBALS) if (Reflect.get(globalThis, name) === inert) Reflect.deleteProperty(globalThis, name);
  if (typeof exposed[0]() !== "function") throw new Error(`${target} is not a function`);
  return exposed[1];
}

/**
 * @param {string} _key
 * @param {any} value
 */
function reviveBigInt(_key, value) {
  return value.bigint ? BigInt(value.bigint) : value;
}

/**
 * An answer as JSON with exact integers, unless it holds something that no answer does.
 * @param {unknown} value
 * @returns {string | undefined}
 */
function toJson(value) {
  if (typeof value === "boolean" || typeof value === "bigint" || Number.isSafeInteger(value)) return String(value);
  if (typeof value === "number") return Number.isInteger(value) ? String(BigInt(value)) : undefined;
  if (typeof value === "string") return JSON.stringify(value);
  if (!Array.isArray(value) && !types.isTypedArray(value)) return undefined;
  const items = Array.from(/** @type {ArrayLike<unknown>} */ (value), toJson);
  return items.includes(undefined) ? undefined : `[${items}]`;
}

function serveFunction() {
  const call = load();
  reply("r");
  for (const line of lines()) {
    const args = JSON.parse(line, line.includes('{"bigint"') ? reviveBigInt : undefined);
    try {
      const result = call(...args);
      const json = toJson(result);
      reply(json ? `a${json}` : `v${result === null ? "null" : typeof result}\n${inspect(result).slice(0, 200)}`);
    } catch (error) {
      report(error);
    }
  }
}

/**
 * Stands in for `fs.close`: the next case needs standard input too.
 * @param {number} _fd
 * @param {() => void} done
 */
function keepOpen(_fd, done) {
  done();
}

/** Runs the top level anew for each case, and takes an empty event loop for the end of it. */
function serveProgram() {
  const run = compile("async function", "");
  // A program that may change or listen to what all cases share gets a process for each.
  const shares = /\bprototype(,|\.\w+\s*=[^=])|\bglobal(This)?\b|\bprocess\.(on|once|exitCode)\b|\bstdout\.end\b|(console|Math|stdout)\.\w+\s*=[^=]/;
  // In a conversation, a read that is still waiting would keep the next case from starting.
  const once = shares.test(text) || "JUDGE_PLAYS" in process.env;
  const globals = new Set(Object.keys(globalThis));
  const input = lines();
  const start = () => {
    if (input.next().done) exit();
    Object.keys(globalThis).forEach((name) => globals.has(name) || Reflect.deleteProperty(globalThis, name));
    /** @type {fs.ReadStream | undefined} */
    let stdin;
    const open = () => fs.createReadStream("", { fd: 0, autoClose: false, fs: { read: fs.read, close: keepOpen } });
    if (!once || !isMainThread) Object.defineProperty(process, "stdin", { configurable: true, get: () => (stdin ??= open()) });
    setImmediate(run);
  };
  process.on("uncaughtException", (error) => {
    report(error);
    exit(1);
  });
  if (!once) {
    process.on("beforeExit", () => {
      reply("x0 0");
      start();
    });
  }
  reply("r");
  start();
}

/** Prints must not wait for an event loop: they would pile up in memory, or be lost. */
function printAtOnce() {
  if (isMainThread) {
    for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking(true);
    return;
  }
  for (const [name, fd] of Object.entries({ stdout: 1, stderr: 2 })) {
    const stream = new Writable({ write: (chunk, _, done) => done(void fs.writeFileSync(fd, chunk)) });
    Object.defineProperty(process, name, { value: Object.assign(stream, { fd }) });
  }
  globalThis.console = new Console(process.stdout, process.stderr);
}

function serve() {
  try {
    if (!target) return serveProgram();
    supplyLibraries();
    serveFunction();
  } catch (error) {
    if (error instanceof MissingPackage) reportLack(error);
    else reply(`e${describe(error)}`);
  }
  exit();
}

printAtOnce();
if (isMainThread && process.env.JUDGE_STACK) {
  const resourceLimits = { stackSizeMb: Number(process.env.JUDGE_STACK) / 2 ** 20 };
  const worker = new Worker(__filename, { argv, execArgv: [], resourceLimits, stdout: true, stderr: true });
  worker.on("error", (error) => (String(error).includes("memory") ? reply(`m${error}`) : report(error)));
  worker.on("exit", exit);
} else {
  serve();
}
