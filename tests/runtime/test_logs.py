import json
import logging
import secrets

import pytest
from django.db import OperationalError
from django.http import HttpResponseServerError
from django.utils.log import log_response

from wordhub.lists.codes import new_code
from wordhub.runtime import logs
from wordhub.runtime.redaction import redacted

PLACES = ("Key (code)=({}) exists", "/lists/{}/", "next=%2Flists%2F{}%2F", "q=a%20{}", "list_{}", "'{}'")


def test_secrets_of_every_shape_are_hidden_wherever_they_stand():
    for _ in range(300):
        code, key = new_code(), secrets.token_urlsafe(24)
        for secret in (code, code.lower(), key, f"wh_{key}", secrets.token_hex(16), "a" * 32):
            for place in PLACES:
                assert secret not in redacted(place.format(secret))
    assert "hush" not in redacted("redis://me:hush@cache:6379")


@pytest.mark.parametrize(
    "text",
    [
        "django.core.exceptions.SuspiciousFileOperation: SMTPServerDisconnected",
        "f() got an unexpected keyword argument 'username_unique_in_any_case'",
        "Set WORDHUB_READS_PER_MINUTE, as /etc/wordhub.env says",
    ],
)
def test_names_stay_readable(text):
    assert redacted(text) == text


@pytest.mark.parametrize(
    ("path", "route"),
    [
        ("/api/v1/lists/ABC/export/txt/", "/api/v1/lists/<code>/export/<target>/"),
        ("/accounts/password/reset/key/1-abc-def/", "/accounts/password/reset/key/<uidb36>-<key>/"),
        ("/static/a/b.css", "/static/<file>"),
        ("/lists/ABC/mistyped/", "unknown"),
    ],
)
def test_a_path_is_known_by_its_route(path, route):
    assert logs.route_of(path) == route


@pytest.fixture
def hubs_log(caplog, settings, monkeypatch):
    monkeypatch.setattr(caplog.handler, "filters", settings.LOGGING["handlers"]["console"]["filters"])
    monkeypatch.setattr(caplog.handler, "formatter", logging.Formatter())
    return caplog


def log_failure(rf, error):
    request, response = rf.get("/rooms/WXYZQ/"), HttpResponseServerError()
    log_response("Broke: %s", request.path, response=response, request=request, exception=error)


@pytest.mark.parametrize("formatter", [logging.Formatter, logs.json_formatter])
def test_an_error_names_its_route_and_frames_but_no_secret(rf, hubs_log, formatter):
    code, token = new_code(), secrets.token_urlsafe(32)
    hubs_log.handler.setFormatter(formatter())
    try:
        raise KeyError(code) from ValueError(token)
    except KeyError as error:
        log_failure(rf, error)
    for kept in ("Broke: /rooms/<code>/", "KeyError", "ValueError", "test_logs.py"):
        assert kept in hubs_log.text
    assert not any(secret in hubs_log.text for secret in (code, token, "WXYZQ"))
    if formatter is logs.json_formatter:
        assert "KeyError" in json.loads(hubs_log.text)["exception"]


def test_an_outage_gets_one_line_that_names_the_route(rf, hubs_log):
    log_failure(rf, OperationalError(f"lost {new_code()}"))
    assert hubs_log.text.endswith("Broke: /rooms/<code>/ (lost [hidden])\n")
