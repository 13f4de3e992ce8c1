"""What is withdrawn anywhere is gone from every web process a second later."""

import time

import pytest

from tests.support.cast import FARM
from tests.support.hub import bare_hub

pytestmark = pytest.mark.slow

CAST = """
from wordhub.accounts.services import create_user
from wordhub.accounts.tokens import issue_token
for name in ["owner", "revoked", "suspended", "removed", "keeper"]:
    print(name, issue_token(create_user(name, moderator=name == "keeper"), "tests"))
"""
WITHDRAWALS = """
from wordhub.accounts.tokens import revoke_token
from wordhub.lists.community.editors import remove_editor
from wordhub.lists.editing.services import update_list
from wordhub.moderation.account_decisions import decide_on_account
user, word_list = lambda name: User.objects.get(username=name), lambda code: WordList.objects.get(code=code)
revoke_token(user("revoked"), user("revoked").tokens.get().pk)
decide_on_account(user("suspended"), user("keeper"), "suspend", "Spam")
remove_editor(user("owner"), word_list("{removed}"), "removed")
update_list(user("owner"), word_list("{private}"), dict(visibility="private"), None)
"""


def test_a_withdrawal_by_a_command_or_another_hub_holds_everywhere(tmp_path, postgres, redis):
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with (
        bare_hub(tmp_path, **shared) as first,
        bare_hub(tmp_path, arguments=["--workers", 2], **shared) as second,
    ):
        tokens = dict(map(str.split, first.run("shell", "-v0", "-c", CAST).stdout.splitlines()))

        def send(name, method, path, **body):
            return first.api(tokens[name]).request(method, f"/api/v1/{path}", json=body).raise_for_status()

        def create(name, visibility):
            fields = {"title": "Farm", "language": "en", "words": FARM, "visibility": visibility}
            code = send(name, "POST", "lists/", **fields).json()["code"]
            if visibility == "public":
                send("keeper", "POST", f"moderation/{code}/", decision="approve", version=1)
            return code

        codes = {"taken down": create("owner", "public"), "private": create("owner", "public")}
        codes |= {"suspended": create("suspended", "public"), "revoked": create("revoked", "private")}
        codes |= {"removed": create("owner", "private")}
        send("owner", "PUT", f"lists/{codes['removed']}/editors/removed/")
        reads = [(name, f"/api/v1/lists/{codes[name]}/") for name in ("revoked", "suspended", "removed")]
        reads += [
            (None, path) for path in ("/api/v1/draw/", "/api/v1/sync/?include=words", "/lists/?q=scarecrow")
        ]
        for case in ("taken down", "private", "suspended"):
            for path in ("lists/{}/", "draw/?lists={}", "sync/?include=words&lists={}"):
                reads += [(name, "/api/v1/" + path.format(codes[case])) for name in (None, "removed")]

        def shown():
            # Each on a new connection, and so to either of the second hub's workers.
            with first.api() as one, second.api() as other:
                for client in (one, other, other, other):
                    for name, path in reads:
                        headers = {"Connection": "close"} | (
                            {"Authorization": f"Bearer {tokens[name]}"} if name else {}
                        )
                        text = client.get(path, headers=headers).text
                        yield (
                            name,
                            path,
                            '"scarecrow"' in text.replace('value="scarecrow"', "") or "<mark" in text,
                        )

        assert [read for *read, is_shown in shown() if not is_shown] == []
        first.run("shell", "-v0", "-c", WITHDRAWALS.format(**codes))
        time.sleep(1)
        left = {path for _name, path, is_shown in shown() if is_shown}
        assert not [path for path in left for case in codes if case != "taken down" and codes[case] in path]
        send("keeper", "POST", f"moderation/{codes['taken down']}/", decision="take_down", reason="Copied")
        time.sleep(1)
        assert [read for *read, is_shown in shown() if is_shown] == []
