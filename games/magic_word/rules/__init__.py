"""Magic Word as four pure functions: start, apply, view and catch_up."""

from games.magic_word.rules.actions import apply
from games.magic_word.rules.phases import catch_up, start
from games.magic_word.rules.views import view

__all__ = ["apply", "catch_up", "start", "view"]
