import { button, hint, notice, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { sheet } from "/static/kit/js/sheet.js";
import { shelf } from "/static/supply/js/phone/shelf.js";
import { setup, setupLink } from "../game/settings.js";

let copied = "";

export function shareSheet() {
  const url = setupLink();
  const hidden = setup.value.lists
    .flatMap((code) => shelf.value.lists[code] ?? [])
    .filter(({ visibility }) => visibility === "private");
  const copy = () => {
    /** @type {HTMLTextAreaElement} */ (document.getElementById("link")).select();
    // Unlike navigator.clipboard, this also works over plain HTTP.
    copied = document.execCommand("copy") ? url : "";
  };
  return sheet(
    _("Share this set-up"),
    [
      hint(
        _(
          "The link carries the players, roles, lists, level, age and times, and any pasted words. It carries no names.",
        ),
      ),
      h("textarea", { id: "link", readonly: true, rows: 4, value: url, "aria-label": _("Link") }),
      hidden.length > 0 &&
        notice(
          _("Other tables cannot open a private list. Make it unlisted first: %(lists)s", {
            lists: hidden.map(({ title }) => title).join(", "),
          }),
        ),
      h("p.hint", { role: "status" }, copied === url && _("Copied.")),
    ],
    [
      primary(_("Copy the link"), copy),
      // Closing the phone's share sheet rejects the promise.
      "share" in navigator && button(_("Send it…"), () => navigator.share({ url }).catch(() => {})),
    ],
  );
}
