from django.utils.translation import gettext_noop

from games.kit.groups import Group
from games.offline.game import PhoneGame, register


@register
class DescribeOnOnePhone(PhoneGame):
    slug = "describe"
    name = gettext_noop("Describe")
    tagline = gettext_noop("Explain it, mime it or draw it before the time runs out.")
    suits = (Group.PAIR, Group.PARTY, Group.CLASS)
    links = {
        Group.PAIR: {"teams": "1"},
        Group.PARTY: {"teams": "2"},
        Group.CLASS: {"teams": "4", "large": "true"},
    }
    picture = "describe/art/describe.svg"
    rules_template = "describe/rules.html"
    home_screen_icons = {size: f"describe/art/icon-{size}.png" for size in (180, 192, 512)}
    orientation = "any"
