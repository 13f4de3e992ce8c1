from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_noop

from games.kit.groups import Group
from games.offline.game import PhoneGame, register


@register
class CluesOnOnePhone(PhoneGame):
    slug = "clues"
    name = gettext_noop("Clues")
    tagline = gettext_noop("Guess the word from as few clues as you can. For one player, even offline.")
    suits = (Group.ALONE, Group.PAIR)
    picture = "clues/art/clues.svg"
    rules_template = "clues/rules.html"
    home_screen_icons = {size: f"clues/art/icon-{size}.png" for size in (180, 192, 512)}

    def page_data(self) -> dict[str, Any]:
        return {"rooms": reverse("rooms:start")}
