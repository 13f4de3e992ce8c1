import {
  button,
  choice,
  hint,
  iconButton,
  notice,
  opener,
  panel,
  primary,
  segments,
  stepper,
  titled,
  toggle,
  toggled,
} from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { clockTime, picture } from "/static/kit/js/pieces.js";
import { setupLayout } from "/static/kit/js/screen.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { storage } from "/static/kit/js/storage.js";
import { sleepWarning } from "/static/kit/js/wake.js";
import { homeLink } from "/static/offline/js/run.js";
import { phoneAgePicker, phoneWordsPanel, shortfallNotice } from "/static/supply/js/phone/panel.js";
import { lackingCounts } from "/static/supply/js/phone/pool.js";
import { wordsAreComing } from "/static/supply/js/phone/shortage.js";
import { BOWL_KINDS, KINDS, scores } from "../../rules/game.js";
import { requestStart, returnToGame, saved } from "../flow.js";
import { changeSetup, chosenRules, LIMITS, needsOf, setup, showsPictures } from "../settings.js";
import { kindTexts, MASCOTS, teamName } from "../texts.js";
import { helpSheet, namesSheet, screenSheet } from "./sheets.js";

export function setupScreen() {
  const waiting = wordsAreComing();
  return setupLayout(
    {
      key: "setup",
      back: homeLink(),
      tools: iconButton("help", _("Help"), () => openSheet(helpSheet)),
      line: _("Explain it, mime it or draw it before the time runs out."),
    },
    h(
      "div.columns",
      h("div", unfinishedGame(), playersPanel(), turnsPanel()),
      h("div", phoneWordsPanel(!waiting && lackingHint()), rulesPanel()),
    ),
    h(
      "div.actions",
      !waiting && shortfallNotice(),
      primary(waiting ? _("Fetching words…") : _("Start"), requestStart, {
        "aria-busy": waiting,
        disabled: waiting,
      }),
    ),
  );
}

const unfinishedGame = () =>
  saved.value &&
  h(
    "section.panel.with-action",
    titled(_("Unfinished game"), scores(saved.value).join(" : ")),
    button(_("Resume"), returnToGame),
  );

/** @param {Child} art @param {string} title @param {string} detail @param {boolean} pressed @param {() => unknown} set */
const tile = (art, title, detail, pressed, set) =>
  choice([h("span.tile-art", art), titled(title, detail)], pressed, set, { class: "tile" });

function playersPanel() {
  const { teams } = setup.value;
  const together = teams === 1;
  const rivals = MASCOTS.slice(0, 2).map((name) => picture(name));
  const names = [...Array(teams).keys()].map(teamName).join(", ");
  return h(
    "section.panel",
    { "aria-label": _("Your table") },
    h(
      "div.tiles",
      tile(rivals, _("In teams"), _("Four or more people"), !together, () =>
        changeSetup({ teams: Math.max(2, teams) }),
      ),
      tile(picture("together"), _("All together"), _("Two or more, against the clock"), together, () =>
        changeSetup({ teams: 1 }),
      ),
    ),
    !together && [
      stepper(_("Teams"), teams, [2, LIMITS.teams[1]], (count) => changeSetup({ teams: count })),
      opener("people", _("Team names"), names, () => openSheet(namesSheet)),
    ],
    phoneAgePicker(),
    picturesToggle(),
  );
}

function turnsPanel() {
  const { bowl, kinds } = setup.value;
  const texts = kindTexts();
  const kindTiles = KINDS.map((kind) => {
    const next = KINDS.filter((each) => toggled(kinds, kind).includes(each));
    const flip = () => next.length > 0 && changeSetup({ kinds: next });
    return tile(picture(kind), texts[kind].name, texts[kind].brief, kinds.includes(kind), flip);
  });
  const bowlRounds = listOf("ol.bowl-rounds", BOWL_KINDS, (kind) => h("li", picture(kind), texts[kind].name));
  return panel(_("Kinds of turn"), [
    segments({ turns: _("New words"), bowl: _("The bowl") }, bowl ? "bowl" : "turns", (name) =>
      changeSetup({ bowl: name === "bowl" }),
    ),
    bowl ? bowlRounds : h("div.tiles", kindTiles),
    hint(
      bowl
        ? _("The same words three times: explained, in one word, then mimed.")
        : _("Choose one or several. They take a round each, in turn."),
    ),
  ]);
}

const picturesToggle = () =>
  toggle(_("Show pictures"), _("Emoji, for children who cannot read"), showsPictures(), () =>
    changeSetup({ pictures: !showsPictures() }),
  );

const explains = () => !setup.value.bowl && setup.value.kinds.includes("explain");

function lackingHint() {
  const { pictures, forbidden } = needsOf(explains());
  const lacking = lackingCounts();
  if (pictures && lacking.emoji) {
    return hint(
      ngettext(
        "%(count)s word has no picture. It comes last, for a reader to whisper.",
        "%(count)s words have no picture. They come last, for a reader to whisper.",
        lacking.emoji,
      ),
    );
  }
  return (
    forbidden > 0 &&
    lacking.forbidden > 0 &&
    hint(
      ngettext(
        "%(count)s word has no forbidden words. It comes last, and is explained freely.",
        "%(count)s words have no forbidden words. They come last, and are explained freely.",
        lacking.forbidden,
      ),
    )
  );
}

function rulesPanel() {
  const { bowl, kinds, passCosts, large } = setup.value;
  /** @param {string} label @param {keyof typeof LIMITS} name @param {Parameters<typeof stepper>[4]} [options] */
  const number = (label, name, options) =>
    stepper(label, setup.value[name], LIMITS[name], (value) => changeSetup({ [name]: value }), options);
  /** @param {number} count */
  const orAll = (count) => (count === LIMITS.forbidden[1] ? _("All") : String(count));
  return h(
    "section.panel",
    { "aria-label": _("Settings") },
    number(_("Time for a turn"), "seconds", { by: 15, show: clockTime }),
    bowl
      ? number(_("Words in the bowl"), "bowlWords", { by: 5 })
      : stepper(_("Rounds"), chosenRules().rounds, [kinds.length, LIMITS.rounds[1]], (rounds) =>
          changeSetup({ rounds }),
        ),
    explains() && !showsPictures() && number(_("Forbidden words"), "forbidden", { show: orAll }),
    !bowl && toggle(_("A pass costs a point"), "", passCosts, () => changeSetup({ passCosts: !passCosts })),
    opener("screen", _("Projector and sound"), large ? _("Large view") : "", () => openSheet(screenSheet)),
    sleepWarning(),
    storage.failed &&
      notice(_("This browser is not letting the page save. You can play, but a reload will lose the round.")),
  );
}
