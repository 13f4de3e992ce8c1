"""Closing Argument as four pure functions: start, apply, view and next_deadline."""

from games.closing_argument.rules.actions import apply
from games.closing_argument.rules.deadlines import next_deadline
from games.closing_argument.rules.turns import start
from games.closing_argument.rules.views import view

__all__ = ["apply", "next_deadline", "start", "view"]
