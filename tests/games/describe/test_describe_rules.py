"""The rules are scripts, so their tests are too."""

import shutil
import subprocess
from pathlib import Path

from tests.support.processes import require


def test_the_rules_hold():
    node = require(shutil.which("node"), "Node.js", "nodejs")
    done = subprocess.run([node, "--test", Path(__file__).with_name("rules.test.js")], capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
