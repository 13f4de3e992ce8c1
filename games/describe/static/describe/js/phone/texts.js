/** What things are called, in the page's language. */

import { _ } from "/static/kit/js/i18n.js";
import { setup } from "./settings.js";

export const MASCOTS = ["fox", "frog", "whale", "rabbit", "owl", "bear"];

/** @param {number} team */
export const mascotName = (team) =>
  [_("Foxes"), _("Frogs"), _("Whales"), _("Rabbits"), _("Owls"), _("Bears")][team];

/** @param {number} team */
export const teamName = (team) => setup.value.names[team]?.trim() || mascotName(team);

export const resultNames = () => ({ got: _("Got it"), pass: _("Pass"), foul: _("Foul") });

export const kindTexts = () => ({
  explain: {
    name: _("Explain"),
    brief: _("Without the forbidden words"),
    how: _("Say anything but the word, a part of it, or a forbidden word on its card."),
  },
  mime: {
    name: _("Mime"),
    brief: _("Without a sound"),
    how: _("Act it out. No sounds, no mouthing and no spelling in the air."),
  },
  draw: {
    name: _("Sketch"),
    brief: _("On paper, with double time"),
    how: _("Draw it on paper. No letters, numbers or talking."),
  },
  forehead: {
    name: _("Forehead"),
    brief: _("You guess, the others explain"),
    how: _("Hold the phone to your forehead, facing out. The others explain, and you guess."),
  },
  word: {
    name: _("One word"),
    brief: "",
    how: _("The same words are back. Give one word as your clue, and no more."),
  },
});

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
