"""The table that tests both games/liar/rules/ and rules.js: a function, its arguments and its result."""

import json
from pathlib import Path

_BY_NAME = json.loads(Path(__file__).with_name("cases.json").read_text())
CASES = [(name, *case) for name, cases in _BY_NAME.items() for case in cases]
