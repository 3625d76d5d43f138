import js from "@eslint/js";
import globals from "globals";

// A capitalised word with more after it, or three words in a row.
const PROSE = "/^ ?[A-Z][a-z]+[ .,]|[a-z]+ [a-z]+ [a-z]+/";

export default [
  { ignores: ["target", "public", ".fuzz"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["static/js/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["static/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}]`,
          message: "Words go in locales/en.",
        },
      ],
    },
  },
  { files: ["static/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/**", "web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
