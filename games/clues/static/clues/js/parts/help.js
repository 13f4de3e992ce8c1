import { _ } from "/static/kit/js/i18n.js";
import { numberedSteps, rulesLink } from "/static/kit/js/pieces.js";
import { sheet } from "/static/kit/js/sheet.js";

export const helpSheet = () =>
  sheet(_("How to play"), [
    numberedSteps([
      _("A word is hidden. Its clues come one at a time."),
      _("Get it on the first clue for 100 points. Each further clue takes off 20."),
      _("Type one guess for each clue: small slips are forgiven. If you pick from four, you get one pick."),
      _("A missed word comes back, for half the points."),
    ]),
    rulesLink(),
  ]);
