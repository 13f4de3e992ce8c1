// Holds the games and their client to the oldest browsers in docs/playing.md. Biome does all other linting.
import css from "@eslint/css";
import compat from "eslint-plugin-compat";

/** Static methods, which the compat plugin does not see. Those of JavaScript itself are held by `lib` in tsconfig.json. */
const TOO_NEW = ["AbortSignal.timeout", "AbortSignal.any", "URL.canParse", "URL.parse", "Response.json"];
/** An old browser that ignores these loses nothing of the game. */
const COSMETIC = [
  "accent-color",
  "backdrop-filter",
  "container-type",
  "hyphens",
  "outline",
  "overscroll-behavior",
  "scrollbar-width",
  "text-wrap",
  "user-select",
];

export default [
  { ignores: ["*", "!games/", "!clients/"] },
  {
    files: ["games/**/*.js", "clients/js/**/*.js"],
    plugins: { compat },
    settings: { browsers: ["ios_saf 15.4", "chrome 108", "firefox 121"] },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": [
        "error",
        ...TOO_NEW.map((name) => name.split(".")).map(([object, property]) => ({ object, property })),
      ],
    },
  },
  {
    files: ["games/**/*.css"],
    ignores: ["games/closing_argument/**"],
    language: "css/css",
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: {
      // What all browsers had in 2021, and what those three have besides. Anything else goes inside @supports.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowProperties: [...COSMETIC, "appearance", "color-scheme", "rotate", "scale", "translate"],
          allowPropertyValues: { "align-content": ["end", "safe", "start"] },
          allowSelectors: ["backdrop", "focus-visible", "has"],
          allowUnits: ["dvh", "svh"],
        },
      ],
    },
  },
];
