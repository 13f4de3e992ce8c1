"""Closing Argument as four pure functions: start, apply, view and catch_up."""

from games.closing_argument.rules.actions import apply
from games.closing_argument.rules.deadlines import catch_up
from games.closing_argument.rules.turns import start
from games.closing_argument.rules.views import view

__all__ = ["apply", "catch_up", "start", "view"]
