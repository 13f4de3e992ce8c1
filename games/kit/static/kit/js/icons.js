import { h } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  pause: "M9 5v14M15 5v14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",
  eye: "M2 12q10-13 20 0q-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
  help: "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 0 0 0-19M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.01",
  clock: "M12 5a8 8 0 1 0 0 16a8 8 0 0 0 0-16M12 9v4l3 2M9 2h6",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  people: "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M2 20q0-6 7-6t7 6M16 4.5q5 3 0 6M19 14.5q3 1.5 3 5.5",
  book: "M12 6q-4-3-9-1v14q5-2 9 1q4-3 9-1V5q-5-2-9 1v14",
  phone: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2M11 18h2",
  cards: "M10 3l10 2.5-3.5 15L6.5 18zM6.5 6L2 7.5 5 17",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  send: "M12 19V5M6 11l6-6 6 6",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  screen: "M3 5h18v12H3zM8 21h8",
  more: "M5 12v.01M12 12v.01M19 12v.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h(`svg.icon.sign-${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
