import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from django.core.management import call_command

from tests.support.cast import FARM

CONFIG = Path(__file__).with_name("schemathesis.toml")
HOOKS = Path(__file__).with_name("schemathesis_hooks.py")


def test_the_schema_is_valid_and_complete(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")
    schema = yaml.safe_load((tmp_path / "schema.yaml").read_text())
    assert schema["paths"]["/api/v1/lists/"]["post"]["security"] == [{"token": []}]
    assert schema["components"]["securitySchemes"] == {"token": {"type": "http", "scheme": "bearer"}}


def test_a_beginners_mistakes_say_what_to_send(owner):
    assert owner.api("GET", "").url == "/api/v1/docs/"
    assert "skribbl" in owner.api("GET", f"lists/{owner.create()}/export/pdf/").json()["detail"]
    assert "1 (easy)" in owner.api("GET", "draw/?tier=easy").json()["detail"]
    as_a_form = owner.program.post("/api/v1/lists/", "{}", "text/plain", headers=owner.headers)
    assert (as_a_form.status_code, "application/json" in as_a_form.json()["detail"]) == (415, True)


@pytest.mark.slow
def test_schemathesis_finds_no_fault(tmp_path, stocked_hub):
    with stocked_hub(WORDHUB_READS_PER_MINUTE="1000000", WORDHUB_WRITES_PER_MINUTE="1000000") as hub:
        hub.publish(title="Farm", language="en", words=FARM)
        command = [Path(sys.executable).with_name("schemathesis"), "--config-file", CONFIG, "run"]
        command += [f"{hub.url}/api/v1/schema/", "-H", f"Authorization: Bearer {hub.moderator_token}"]
        env = os.environ | {"SCHEMATHESIS_HOOKS": str(HOOKS)}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
