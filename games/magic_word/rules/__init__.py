"""Magic Word as four pure functions: start, apply, view and next_deadline."""

from games.magic_word.rules.actions import apply
from games.magic_word.rules.phases import next_deadline, start
from games.magic_word.rules.views import view

__all__ = ["apply", "next_deadline", "start", "view"]
