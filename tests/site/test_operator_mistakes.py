import psycopg
import pytest

from tests.support.hub import Hub, bare_hub
from tests.support.processes import is_listening, wait_until
from wordhub import __version__

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WORDHUB_URL", "words.example"),
        ("REDIS_URL", "cache:6379"),
        ("REDIS_URL", "http://cache"),
        ("DATABASE_URL", "db/wordhub"),
        ("DATABASE_URL", "postgres://me:hush/hush@db/wordhub"),
        ("EMAIL_URL", "pigeon://me:hush@loft"),
        ("WORDHUB_SECRET", "hush"),
        ("WORDHUB_PROXIES", "yes"),
        ("WORDHUB_METRICS_TOKEN", "hush"),
        ("WORDHUB_SIGNUP", "no"),
        ("WORDHUB_READS_PER_MINUTE", "-1"),
        ("WORDHUB_DATA", __file__),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_without_its_password(tmp_path, name, value):
    (line,) = bare_hub(tmp_path, **{name: value}).run("diffsettings", check=False).stderr.splitlines()
    assert line.startswith(f"{name} must")
    assert "hush" not in line


def test_an_empty_setting_is_none_and_several_database_hosts_are_allowed(tmp_path):
    empty = dict.fromkeys(["WORDHUB_PROXIES", "WORDHUB_READS_PER_MINUTE", "EMAIL_FROM"], "")
    hub = bare_hub(tmp_path, DATABASE_URL="postgres://one:5432,two:5432/hub", **empty)
    assert "'HOST': 'one,two'" in hub.run("diffsettings").stdout


def test_a_command_that_meets_no_hub_says_where_it_looked(tmp_path):
    hub = bare_hub(tmp_path)
    assert f"No hub is in {tmp_path}" in hub.run("reset_link", "mina", check=False).stderr
    assert f"Making a new hub in {tmp_path}" in hub.run("add_user", "mina").stdout
    assert "Making" not in hub.run("add_user", "joon").stdout


def test_a_missing_or_unfit_database_is_named_with_the_reason(tmp_path, postgres):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    for name, reason in (("typo", "does not exist"), ("latin", "needs UTF8")):
        hub = bare_hub(tmp_path, DATABASE_URL=postgres.url(name))
        assert reason in hub.run("add_user", "mina", check=False).stderr


def test_a_public_address_whose_links_would_all_be_broken_is_refused(tmp_path):
    hub = bare_hub(tmp_path, WORDHUB_URL="https://words.example/hub")
    assert "no path" in hub.run("serve", "--port", hub.port, check=False).stderr


def test_help_and_version_are_the_hubs_own(tmp_path):
    commands = [line.split(" ")[0] for line in Hub(tmp_path).run().stdout.splitlines()]
    assert {"serve", "backup", "inspect"} <= set(commands)
    assert "flush" not in commands
    assert Hub(tmp_path).run("--version").stdout.split() == ["WordHub", __version__]


def test_killing_the_supervisor_alone_frees_the_port(tmp_path):
    with bare_hub(tmp_path) as hub:
        hub.process.kill()
        wait_until(lambda: not is_listening(hub.port), "its worker to end")
