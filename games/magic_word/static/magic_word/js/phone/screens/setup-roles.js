import { h } from "../../../../kit/js/dom.js";
import { _, book, ngettext } from "../../../../kit/js/i18n.js";
import { icon } from "../../../../kit/js/icons.js";
import { button, choice, hint, roleCard, stepper } from "../../../../kit/js/parts.js";
import { count } from "../game/rules.js";
import {
  changeSetup,
  DEFAULT_SETUP,
  MAX_WOLVES,
  mixOf,
  OPTIONAL_ROLES,
  setup,
  toggled,
  wolvesOf,
} from "../game/settings.js";

/** The role whose power is spelled out: the last one tapped. */
let explained = "";

/** @param {string | null} problem */
export function rolesPanel(problem) {
  const { players, roles, wolves } = setup.value;
  const mix = mixOf(setup.value);
  /** @param {string} role */
  const card = (role) => {
    const copies = count(mix, role);
    const optional = OPTIONAL_ROLES.includes(role);
    const badge = copies > 0 && h("span.badge", {}, optional && copies === 1 ? icon("check") : `×${copies}`);
    const onclick = () => {
      explained = role;
      if (optional) changeSetup({ roles: toggled(roles, role) });
    };
    const props = optional ? {} : { "aria-pressed": null, class: copies > 0 && "always" };
    return choice(roleCard(role, badge), copies > 0, onclick, props);
  };
  const isDefault = wolves === null && String(roles) === String(DEFAULT_SETUP.roles);
  const told = book().roles[explained];
  return h(
    "section.panel",
    {},
    h("h2", {}, _("Roles"), h("small", {}, ngettext("%(count)s card", "%(count)s cards", mix.length))),
    h("div.role-grid", {}, Object.keys(book().roles).map(card)),
    h(
      "div.explained",
      { role: "status" },
      told
        ? hint(h("b", {}, `${told.name}: `), told.power)
        : hint(_("Tap a card to add it. Villagers fill the rest.")),
    ),
    stepper(_("Werewolves"), wolvesOf(setup.value), [1, MAX_WOLVES], (value) =>
      changeSetup({ wolves: value }),
    ),
    problem === "size" &&
      hint(
        _("%(players)s players take %(cards)s cards. Switch a role off, or add players.", {
          players,
          cards: players + 1,
        }),
      ),
    !isDefault &&
      button(_("Use the usual mix"), () => changeSetup({ wolves: null, roles: DEFAULT_SETUP.roles }), {
        class: "quiet",
      }),
  );
}
