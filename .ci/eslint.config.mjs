import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["filter.js"], languageOptions: { globals: globals.browser } },
  { files: ["hookrig.js", "turn.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["preload.cjs"], languageOptions: { globals: globals.node } },
];
