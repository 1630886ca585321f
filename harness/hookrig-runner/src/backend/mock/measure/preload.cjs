// Logs the parts of a hook's own JavaScript that run, and the modules that it cannot find.
// Node loads this before the hook. `mod.rs` describes the log.
"use strict";

const fs = require("node:fs");
const inspector = require("node:inspector");
const path = require("node:path");
const url = require("node:url");

const root = path.dirname(__dirname) + path.sep;
const log = process.env.HOOKRIG_LINES;
/** @type {string[]} */
const records = [];

/**
 * @param {string} keyword
 * @param {string} text
 * @param {number[]} numbers
 */
function note(keyword, text, numbers = []) {
  records.push([keyword, Buffer.from(text).toString("hex"), ...numbers].join(" ") + "\n");
}

/** @param {string} file */
function isOwn(file) {
  return file.startsWith(root) && !file.includes("/node_modules/") && file !== __filename;
}

/**
 * The first and the last byte of each stretch that ran.
 * @param {string} source
 * @param {inspector.Profiler.FunctionCoverage[]} functions
 */
function stretches(source, functions) {
  // V8 lists an outer range before those inside it, and counts in UTF-16 units.
  const ran = new Uint8Array(source.length + 1);
  for (const range of functions.flatMap((each) => each.ranges)) {
    ran.fill(range.count > 0 ? 1 : 0, range.startOffset, Math.min(range.endOffset, source.length));
  }
  const bounds = [];
  let [last, bytes] = [0, 0];
  for (let at = 0; at <= source.length; at++) {
    if (ran[at] !== (ran[at - 1] ?? 0)) {
      bytes += Buffer.byteLength(source.slice(last, at));
      bounds.push(bytes);
      last = at;
    }
  }
  return bounds;
}

/** @param {inspector.Profiler.ScriptCoverage[]} scripts */
function noteScripts(scripts) {
  for (const script of scripts) {
    const file = script.url.startsWith("file:") ? url.fileURLToPath(script.url) : script.url;
    if (isOwn(file) && fs.existsSync(file)) {
      note("ran", file, stretches(fs.readFileSync(file, "utf8"), script.functions));
    }
  }
}

/** @param {unknown} error */
function noteMissingModule(error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error ?? {});
  const name = String(code).endsWith("MODULE_NOT_FOUND") && /'([^']+)'/.exec(message);
  if (name) note("module", name[1]);
}

/** A hook may catch the error of a `require`, and only print it. */
function watchRequire() {
  const { prototype } = require("node:module");
  const original = prototype.require;
  /** @this {NodeJS.Module} @param {string} name */
  function watched(name) {
    try {
      return original.call(this, name);
    } catch (error) {
      noteMissingModule(error);
      throw error;
    }
  }
  prototype.require = Object.assign(watched, original);
}

/** @param {string} file */
function measure(file) {
  const session = new inspector.Session();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  watchRequire();
  process.on("uncaughtExceptionMonitor", noteMissingModule);
  process.on("exit", () => {
    session.post("Profiler.takePreciseCoverage", (error, taken) => error || noteScripts(taken.result));
    try {
      fs.appendFileSync(file, records.join(""));
    } catch {
      // The session is over, and its directory is gone.
    }
  });
}

// An installed tool, such as npm or a formatter, is only slowed down by this.
const main = process.argv[1] ?? "";
const real = fs.existsSync(main) ? fs.realpathSync(main) : main;
if (log && !real.includes("/node_modules/")) measure(log);
