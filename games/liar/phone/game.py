from django.utils.translation import gettext_noop

from games.offline.game import PhoneGame, register


@register
class LiarOnOnePhone(PhoneGame):
    slug = "liar"
    name = gettext_noop("Liar")
    tagline = gettext_noop("Everyone knows the word. One of you is only pretending.")
    picture = "liar/art/liar.svg"
    rules_template = "liar/rules.html"
    home_screen_icons = {size: f"liar/art/icon-{size}.png" for size in (180, 192, 512)}
