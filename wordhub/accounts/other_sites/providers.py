"""allauth's providers, made to keep nothing of a person but an id. Imported on first use: it is large."""

from hashlib import sha256
from typing import Any

from allauth.socialaccount.models import SocialApp
from allauth.socialaccount.providers.google.provider import GoogleProvider
from allauth.socialaccount.providers.kakao.provider import KakaoProvider
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from wordhub.runtime.sign_in_sites import Site


def callback_url(request: HttpRequest, slug: str) -> str:
    path = reverse("other_site_callback", args=[slug])
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


class _OnlyAnId:
    """With no name and no address, nothing can be published, and no account matched by its address."""

    id: str
    app: SocialApp
    options: dict[str, Any] = {}

    def extract_extra_data(self, data: Any) -> dict[str, Any]:
        return {}

    def extract_common_fields(self, data: Any) -> dict[str, Any]:
        return {}

    def extract_email_addresses(self, data: Any) -> list[Any]:
        return []

    def serialize(self) -> dict[str, str]:
        return {"id": self.app.provider_id}

    def get_oauth2_adapter(self, request: HttpRequest) -> Any:
        adapter = super().get_oauth2_adapter(request)  # type: ignore[misc]
        adapter.get_callback_url = lambda request, app: callback_url(request, app.provider_id)
        return adapter


class _Google(_OnlyAnId, GoogleProvider):  # type: ignore[misc]
    # On a classroom's computer, the last pupil may still be signed in to Google.
    options = {"scope": ["openid"], "auth_params": {"prompt": "select_account"}, "oauth_pkce_enabled": True}


class _Kakao(_OnlyAnId, KakaoProvider):  # type: ignore[misc]
    pass


class _OpenID(_OnlyAnId, OpenIDConnectProvider):  # type: ignore[misc]
    options = {"scope": ["openid"], "fetch_userinfo": False, "oauth_pkce_enabled": True}

    def extract_uid(self, data: Any) -> str:
        """A subject is unique only within its issuer, and may be too long to store, or be an address."""
        return sha256("{iss} {sub}".format_map(data["id_token"]).encode()).hexdigest()


def provider_for(request: HttpRequest, site: Site) -> Any:
    kind = {"google": _Google, "kakao": _Kakao}.get(site.slug, _OpenID)
    app = SocialApp(
        provider=kind.id,
        provider_id=site.slug,
        name=site.name,
        client_id=site.client_id,
        secret=site.secret,
        settings=kind.options | {"server_url": site.issuer},
    )
    return kind(request, app=app)
