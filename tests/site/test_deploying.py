import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
import yaml

from tests.support.curator import Curator
from tests.support.hub import ROOT, bare_hub, quick_hub
from tests.support.processes import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    settings = {
        "WORDHUB_URL": "https://words.example",
        "WORDHUB_PROXIES": "1",
        "WORDHUB_READS_PER_MINUTE": "2",
    }
    with bare_hub(tmp_path_factory.mktemp("proxied"), **settings) as hub:
        yield hub


def test_the_deployment_check_is_clean(proxied):
    assert "no issues" in proxied.run("check", "--deploy", "--fail-level", "WARNING").stdout


@pytest.mark.parametrize("scheme", [{"X-Forwarded-Proto": "https"}, {}])
def test_https_pages_do_not_loop_even_if_the_proxy_names_no_scheme(proxied, scheme):
    page = proxied.api().get("/accounts/login/", headers={"Host": "words.example"} | scheme)
    assert page.status_code == 200
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert "Secure" in page.headers["Set-Cookie"]


def test_plain_http_leads_to_the_public_address(proxied):
    page = proxied.api().get("/lists/?q=cow", headers={"X-Forwarded-Proto": "http"})
    assert page.headers["Location"] == "https://words.example/lists/?q=cow"


@pytest.mark.parametrize("path", ["/api/v1/themes/", "/api/v1/sync/"])
def test_limits_count_the_address_that_the_proxy_saw_and_not_one_that_the_client_sent(proxied, path):
    def status(forwarded):
        return proxied.api().get(path, headers={"X-Forwarded-For": forwarded}).status_code

    network = f"192.0.{len(path)}"
    assert 429 in [status(f"198.51.100.{n}, {network}.1") for n in range(12)]
    assert status(f"{network}.1, {network}.2") == 200


@pytest.mark.parametrize("on_postgres", [False, True], ids=["sqlite", "postgresql"])
def test_hubs_that_start_at_once_share_one_library_and_one_secret(tmp_path, request, on_postgres):
    database = request.getfixturevalue("postgres").new_database() if on_postgres else ""
    hubs = [quick_hub(tmp_path, DATABASE_URL=database) for _ in range(3)]
    with ExitStack() as running:
        with ThreadPoolExecutor() as threads:
            list(threads.map(running.enter_context, hubs))
        starters = hubs[0].api().get("/api/v1/sync/").json()["changed"]
        assert {summary["version"] for summary in starters} == {1}
        session = Curator(hubs[0]).pages.cookies
        assert {httpx.get(f"{hub.url}/lists/mine/", cookies=session).status_code for hub in hubs} == {200}


def test_the_compose_files_commands_run_and_pass_their_health_checks(tmp_path, postgres, redis):
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    programs = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    hub = bare_hub(
        tmp_path,
        arguments=shlex.split(re.sub(r"\$\{\w+:-(\w+)\}", r"\1", services["web"]["command"]))[4:],
        DATABASE_URL=postgres.new_database(),
        REDIS_URL=redis.url,
        PATH=programs,
        DJANGO_SETTINGS_MODULE="wordhub.settings",
    )

    def is_healthy(name):
        check = services[name]["healthcheck"]["test"].replace("$$", "$")
        return (
            subprocess.run(["sh", "-c", check], env=hub.env, cwd=tmp_path, capture_output=True).returncode
            == 0
        )

    with hub:
        assert not is_healthy("beat")
        for name in ("worker", "beat"):
            with hub.running(*shlex.split(services[name]["command"])[1:]):
                wait_until(lambda name=name: is_healthy(name), name)
