from django.template import Library

from games.offline.game import PHONE_GAMES

register = Library()
register.simple_tag(lambda: PHONE_GAMES.values(), name="phone_games")
