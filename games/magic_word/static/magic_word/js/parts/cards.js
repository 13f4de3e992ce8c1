import { choice, hint, panel, quiet, stepper, toggled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { lineWidth, picture } from "/static/kit/js/pieces.js";
import { book } from "../rulebook.js";
import { count } from "../rules.js";
import { MAX_WOLVES, mixOf, OPTIONAL_ROLES, problemOf, USUAL_ROLES, wolvesOf } from "../setup.js";

/** The role whose power is spelled out: the last one tapped. */
let explained = "";

/** @param {string} role @param {...Child} extras */
export const roleCard = (role, ...extras) =>
  h(
    "span.role-card",
    { class: book().roles[role].team },
    picture(role),
    h("b", book().roles[role].name),
    ...extras,
  );

/** @param {import("../setup.js").Table} table @param {(changes: Partial<import("../setup.js").Table>) => unknown} change */
export function rolesPanel(table, change) {
  const { players, roles, wolves } = table;
  const mix = mixOf(table);
  /** @param {string} role */
  const card = (role) => {
    const copies = count(mix, role);
    const optional = OPTIONAL_ROLES.includes(role);
    const badge = copies > 0 && h("span.badge", optional && copies === 1 ? icon("check") : `×${copies}`);
    const onclick = () => {
      explained = role;
      if (optional) change({ roles: toggled(roles, role) });
    };
    const props = optional ? {} : { "aria-pressed": null, class: copies > 0 && "always" };
    return choice(roleCard(role, badge), copies > 0, onclick, props);
  };
  const isDefault = wolves === null && String(roles) === String(USUAL_ROLES);
  const told = book().roles[explained];
  const explanation = told
    ? [h("b", `${told.name}: `), told.power]
    : _("Tap a card to add it. Villagers fill the rest.");
  const counts = { players, cards: players + 1 };
  const heading = [_("Roles"), h("small", ngettext("%(count)s card", "%(count)s cards", mix.length))];
  return panel(heading, [
    listOf("div.role-grid", Object.keys(book().roles), card),
    h("div.explained", { role: "status" }, hint(explanation)),
    stepper(_("Werewolves"), wolvesOf(table), [1, MAX_WOLVES], (value) => change({ wolves: value })),
    problemOf(table) === "size" &&
      hint(_("%(players)s players take %(cards)s cards. Switch a role off, or add players.", counts)),
    !isDefault && quiet(_("Use the usual mix"), () => change({ wolves: null, roles: USUAL_ROLES })),
  ]);
}

/** @param {string[]} mix */
export function roleStrip(mix) {
  /** @param {string} role */
  const card = (role) =>
    h("li", roleCard(role, count(mix, role) > 1 && h("span.badge", `×${count(mix, role)}`)));
  return h("ul.role-strip", [...new Set(mix)].map(card));
}

/** @param {string | null} team */
export const teamLine = (team) =>
  team && h("p.team", { class: team }, team === "village" ? _("Village team") : _("Wolf team"));

/** @param {string[]} roles */
export const roleNames = (roles) => roles.map((role) => book().roles[role].name);

/** @param {string[]} words @param {string | null} picked @param {(word: string) => unknown} pick @param {(() => unknown) | false} askForOthers */
export function offerOf(words, picked, pick, askForOthers) {
  const choices = words.map((word) =>
    choice(word, word === picked, () => pick(word), {
      dir: "auto",
      translate: "no",
      vars: { ems: lineWidth(word) },
    }),
  );
  return h("div.offer", choices, askForOthers && quiet(_("Other words (once)"), askForOthers));
}
