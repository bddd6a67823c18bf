// The rules that scripts/lint holds JavaScript to. Paths are from the workspace's root.

import js from "@eslint/js";
import globals from "globals";

/** @type {import("eslint").Linter.Config[]} */
export default [
  js.configs.recommended,
  { files: ["hosts/web/site/**", "src/**"], languageOptions: { globals: globals.browser } },
  // Tests also hold code that runs in the page.
  { files: ["hosts/web/tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
