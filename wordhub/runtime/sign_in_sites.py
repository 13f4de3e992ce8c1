"""Reads the other sites that people may sign in with, from WORDHUB_SIGNIN_<SITE>_<PART>."""

import os
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from wordhub.runtime import environment

PREFIX = "WORDHUB_SIGNIN_"
BUILT_IN = ("GOOGLE", "KAKAO")


class Site(NamedTuple):
    slug: str
    name: str
    client_id: str
    secret: str
    issuer: str  # empty for those built in

    def __repr__(self) -> str:
        return f"Site({self.slug})"  # without the secret


def read() -> dict[str, Site]:
    keys = set()
    for variable in os.environ:
        if variable.startswith(PREFIX) and environment.text(variable):
            if not (named := re.fullmatch(rf"{PREFIX}([A-Z0-9]{{1,30}})_(ID|SECRET|URL|NAME)", variable)):
                shape = f"{PREFIX}SCHOOL_ID: one word in capitals, then ID, SECRET, URL or NAME"
                environment.refuse(variable, f"must be named like {shape}")
            keys.add(named[1])
    return {site.slug: site for site in map(_site, sorted(keys))}


def _site(key: str) -> Site:
    def part(name: str, meaning: str) -> str:
        variable = f"{PREFIX}{key}_{name}"
        return environment.text(variable) or environment.refuse(variable, f"must be set too, to {meaning}")

    client_id = part("ID", "the client ID that the provider gave you")
    secret = part("SECRET", "the client secret that the provider gave you")
    url_variable = f"{PREFIX}{key}_URL"
    issuer = environment.address(url_variable, "https://id.example, with https", _is_private_channel)
    if key not in BUILT_IN:
        part("URL", "the OpenID Connect issuer's address")
    elif issuer:
        environment.refuse(url_variable, f"must not be set: the hub knows where {key.title()} is")
    name = environment.text(f"{PREFIX}{key}_NAME") or key.title()
    return Site(key.lower(), name, client_id, secret, issuer.rstrip("/"))


def _is_private_channel(url: str) -> bool:
    """allauth trusts an ID token because it came straight from the provider."""
    parts = urlsplit(url)
    is_loopback = parts.hostname in ("localhost", "127.0.0.1", "::1")
    return bool(parts.hostname) and (parts.scheme == "https" or (parts.scheme == "http" and is_loopback))
