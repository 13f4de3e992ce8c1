from contextlib import contextmanager

import oidc_provider_mock
import pytest

# It tells more than it is asked for, as a provider may.
MINA = {"name": "Mina Realname", "preferred_username": "realname", "email": "realname@school.example"}


@contextmanager
def openid_provider():
    """A real OpenID Connect provider on loopback. Gives its address."""
    mina = oidc_provider_mock.User(
        sub="realname@school.example", claims=MINA | {"email_verified": True, "id": 7}
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        with oidc_provider_mock.run_server_in_thread(user_claims=[mina]) as server:
            yield f"http://localhost:{server.server_port}"
