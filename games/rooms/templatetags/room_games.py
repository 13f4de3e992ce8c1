from django.template import Library

from games.rooms.game import GAMES

register = Library()
register.simple_tag(lambda: GAMES.values(), name="room_games")
