"""The address at which a friend's phone can reach this hub."""

import os
from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

PHONES_URL = "WORDHUB_PHONES_URL"  # `serve` sets it for its workers
_VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")
_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]")


def own_url(host: str, port: int) -> str:
    return _url("localhost" if ip_address(host).is_unspecified else host, port)


def urls_for_phones(host: str, port: int) -> list[str]:
    """The likeliest first: a home router's range on a real adapter."""
    if not ip_address(host).is_unspecified:
        return [] if ip_address(host).is_loopback else [_url(host, port)]
    found = sorted(
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (ip_address(each.ip).is_loopback or ip_address(each.ip).is_link_local)
    )
    return [_url(address, port) for _virtual, _unusual, address in found]


def url_for_friends(request: HttpRequest) -> str | None:
    """None if only this computer can reach the hub."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if split_domain_port(request.get_host())[0] in _THIS_COMPUTER:
        return os.environ.get(PHONES_URL)
    return request.build_absolute_uri("/").removesuffix("/")


def link_for_friends(request: HttpRequest, path: str) -> str:
    hub = url_for_friends(request)
    return hub + path if hub else request.build_absolute_uri(path)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
