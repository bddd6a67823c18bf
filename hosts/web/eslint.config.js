// The rules that scripts/lint holds JavaScript to.

import js from "@eslint/js";
import globals from "globals";

/** @type {import("eslint").Linter.Config[]} */
export default [
  js.configs.recommended,
  { files: ["site/**"], languageOptions: { globals: globals.browser } },
  // Tests also hold code that runs in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
