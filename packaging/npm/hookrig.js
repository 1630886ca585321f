#!/usr/bin/env node
// Runs the hookrig binary for this machine, and passes on its streams, signals and exit status.

import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** It holds a directory for each platform, such as `linux-x64`. */
const BINARIES = fileURLToPath(new URL("binaries", import.meta.url));

/** @type {NodeJS.Signals[]} */
const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

/**
 * Ends with the status that hookrig has for being unable to start.
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

/** @returns {string} */
function findBinary() {
  const platform = `${process.platform}-${process.arch}`;
  const platforms = readdirSync(BINARIES);
  if (platforms.includes(platform)) {
    return join(BINARIES, platform, "hookrig");
  }
  const advice =
    process.platform === "win32"
      ? "hookrig does not run on Windows. Install it inside WSL."
      : "Build hookrig from its source, with `cargo install`.";
  return fail(`this package has no hookrig for ${platform}, only for ${platforms.join(" and ")}. ${advice}`);
}

/**
 * Ends this process in the way that the binary ended.
 * @param {number | null} status
 * @param {NodeJS.Signals | null} signal
 * @returns {void}
 */
function endAlike(status, signal) {
  if (signal === null) {
    process.exit(status);
  }
  // Node survives some signals, such as SIGPIPE. It then ends with the status that a shell would give.
  process.exitCode = 128 + constants.signals[signal];
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

const binary = findBinary();
// The listeners come first, so that no signal can end this process and leave the binary running.
for (const signal of FORWARDED) {
  process.on(signal, () => child.kill(signal));
}
const child = spawn(binary, process.argv.slice(2), { stdio: "inherit" });
child.on("error", (error) => fail(`cannot run ${binary}: ${error.message}`));
child.on("exit", endAlike);
