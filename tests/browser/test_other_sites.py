import pytest
from playwright.sync_api import expect

from tests.support.hub import bare_hub
from tests.support.openid import openid_provider


@pytest.mark.slow
def test_signing_in_passes_the_content_security_policy_and_a_backup_moves_to_a_plain_hub(
    chromium, assert_accessible, tmp_path, tmp_path_factory
):
    with openid_provider() as issuer:
        school = {"ID": "hub", "SECRET": "hush", "URL": issuer}
        with bare_hub(tmp_path, **{f"WORDHUB_SIGNIN_SCHOOL_{part}": school[part] for part in school}) as hub:
            page = chromium.new_page()
            # The provider's own page would fetch a stylesheet from elsewhere.
            page.route(lambda url: not url.startswith((hub.url, issuer)), lambda route: route.abort())
            page.goto(f"{hub.url}/accounts/login/?next=/accounts/")
            page.get_by_role("button", name="Continue with School").click()
            page.locator("input[name=sub]").fill("pupil")
            page.keyboard.press("Enter")
            page.get_by_label("Username").fill("mina")
            assert_accessible(page)
            page.get_by_role("button", name="Create an account").click()
            expect(page.get_by_role("button", name="Disconnect")).to_be_visible()
            hub.run("backup", backup := tmp_path / "hub.backup")
    plain = bare_hub(tmp_path_factory.mktemp("plain"))
    plain.run("restore", backup)
    assert "mina can set a password" in plain.run("reset_link", "mina").stdout
