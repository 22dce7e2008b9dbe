// It is run from crates/, so that it covers the board component too.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  // Tests also hold functions that run in the page.
  { files: ["studio/tests/**"], languageOptions: { globals: globals.node } },
];
