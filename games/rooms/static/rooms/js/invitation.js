import { button, notice } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { here } from "./state.js";

let copied = false;

export function invitation() {
  const { code, urls } = here;
  const address = `${new URL(urls.invitation).host}/rooms`;
  return h(
    "section.panel.invitation",
    { "aria-label": _("Invite friends") },
    h("img.qr", { src: urls.qr, alt: _("QR code for joining this room") }),
    h(
      "div.room-code",
      h("small", _("Room code")),
      h("b", { translate: "no" }, code),
      h("small.address", { translate: "no" }, address),
    ),
    !here.screen &&
      h(
        "div.pair",
        button([icon(copied ? "check" : "share"), copied ? _("Copied.") : _("Send the link")], share),
        h("a.btn", { href: urls.screen, target: "_blank" }, icon("screen"), _("TV view")),
      ),
    !here.reachable &&
      notice(
        _("Only this computer can open the link. To let phones in, start WordHub with:"),
        h("code", "make run HOST=0.0.0.0"),
        h("code", "wordhub serve --host 0.0.0.0"),
      ),
  );
}

async function share() {
  if (navigator.share) return navigator.share({ url: here.urls.invitation }).catch(() => {});
  // Over plain HTTP a page has neither sharing nor the clipboard API.
  const field = Object.assign(document.createElement("input"), {
    value: here.urls.invitation,
    readOnly: true,
  });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.className = "unseen";
  field.select();
  copied = document.execCommand("copy");
  field.remove();
}
