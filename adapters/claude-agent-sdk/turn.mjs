// Plays one turn through the Claude Agent SDK, or prints its version.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

const PACKAGE = "@anthropic-ai/claude-agent-sdk";

/**
 * The SDK has no program, so it is looked for beside each directory of PATH: that of a global install, or `node_modules/.bin`.
 * @returns {string}
 */
function findPackage() {
  for (const directory of (process.env.PATH ?? "").split(delimiter)) {
    const found = ["..", "../lib/node_modules"].map((modules) => join(directory, modules, PACKAGE)).find(existsSync);
    if (found) return found;
  }
  throw new Error(`${PACKAGE} was not found. Install it globally, or put the node_modules/.bin beside it on PATH.`);
}

const directory = findPackage();
if (process.argv.includes("--version")) {
  console.log(JSON.parse(readFileSync(join(directory, "package.json"), "utf8")).version);
} else {
  const { query } = await import(pathToFileURL(join(directory, "sdk.mjs")).href);
  const options = { settingSources: ["project"], permissionMode: "bypassPermissions", allowDangerouslySkipPermissions: true };
  for await (const message of query({ prompt: process.env.HOOKRIG_PROMPT, options })) {
    if (message.type === "result") console.log(message.result);
  }
}
