import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "public", ".fuzz"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["static/js/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["static/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
