import js from "@eslint/js";
import globals from "globals";

const { audioWorklet, browser, node } = globals;

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/page.js"], languageOptions: { globals: browser } },
  { files: ["**/mixer.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/worklet.js"], languageOptions: { globals: audioWorklet } },
  // The tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...node, ...browser } } },
];
