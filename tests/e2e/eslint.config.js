import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/test-results"] },
  js.configs.recommended,
  { files: ["public/**"], languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["public/offline/**"], languageOptions: { globals: { BUILD: "readonly", FILES: "readonly", TRANSLATIONS: "readonly" } } },
  // Tests run in Node, and hand functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["**/pi-peers.js"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^pi(BigInt|Gmp)$" }] } },
];
