"""Each of the hub's three ways to Redis, against a server with a certificate of its own making."""

import shutil
import subprocess

import pytest

from tests.support.hub import bare_hub
from tests.support.processes import free_port, is_listening, require, wait_until

pytestmark = pytest.mark.slow

TRY_EACH = """
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.core.cache import cache
from wordhub.celery import app
for connect in (
    lambda: cache.get("key"),
    lambda: async_to_sync(get_channel_layer().group_send)("group", {}),
    lambda: app.connection_for_write().ensure_connection(max_retries=0),
    lambda: app.connection_for_read().clone().ensure_connection(max_retries=0),
):
    try:
        connect()
        print("connected")
    except Exception as error:
        print("distrusted" if "CERTIFICATE_VERIFY_FAILED" in str(error) else repr(error))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    make = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=redis"
    openssl = require(shutil.which("openssl"), "OpenSSL", "openssl")
    subprocess.run([openssl, *make.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=folder, check=True)
    serve = f"--port 0 --bind 127.0.0.1 --tls-port {port} --tls-cert-file cert.pem --tls-key-file key.pem"
    redis = require(shutil.which("redis-server"), "Redis", "redis-server")
    with subprocess.Popen([redis, *serve.split(), "--tls-auth-clients", "no"], cwd=folder) as process:
        try:
            wait_until(lambda: is_listening(port), "Redis", 30)
            yield {"port": port, "certificate": folder / "cert.pem"}
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("url", "system_trusts_it", "outcome"),
    [
        ("rediss://127.0.0.1:{port}/0", False, "distrusted"),
        ("rediss://127.0.0.1:{port}/0", True, "connected"),
        ("rediss://localhost:{port}/0", True, "distrusted"),
        ("rediss://127.0.0.1:{port}/0?ssl_ca_certs={certificate}", False, "connected"),
        ("rediss://localhost:{port}/0?ssl_ca_certs={certificate}", False, "distrusted"),
    ],
)
def test_the_certificate_and_its_name_are_checked(tmp_path, server, url, system_trusts_it, outcome):
    trust = {"SSL_CERT_FILE": str(server["certificate"])} if system_trusts_it else {}
    hub = bare_hub(tmp_path, REDIS_URL=url.format(**server), **trust)
    assert hub.run("shell", "-v0", "-c", TRY_EACH).stdout.splitlines() == [outcome] * 4
