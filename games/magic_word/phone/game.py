from typing import Any

from django.utils.translation import gettext, gettext_noop

from games.magic_word.rules.rulebook import rulebook
from games.offline.game import PhoneGame, register


@register
class MagicWordOnOnePhone(PhoneGame):
    slug = ""
    name = gettext_noop("Magic Word")
    tagline = gettext_noop("One phone runs the whole game: it deals, narrates and keeps time.")
    picture = "magic_word/art/moon.svg"
    rules_template = "magic_word/rules.html"
    icon = "magic_word/art/icon.svg"
    home_screen_icons = {size: f"magic_word/art/icon-{size}.png" for size in (180, 192, 512)}

    def page_data(self) -> dict[str, Any]:
        return rulebook(gettext)
