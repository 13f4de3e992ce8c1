"""Every route, as owner, other user, moderator, visitor, editor and removed editor."""

from copy import deepcopy

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from tests.support.cast import PASSWORD, Person
from wordhub.lists.community import editors, following
from wordhub.lists.models import Cover, Draft, Suggestion, Version, WordBox, WordList
from wordhub.moderation.models import Decision

LOGIN = "login"
EVERYONE = (200, 200, 200, 200)
SIGNED_IN = (200, 200, 200, LOGIN)
MODERATORS = (403, 403, 200, LOGIN)
OPEN_ROUTES = """home health account_reset_password lists:catalogue lists:author offline:play offline:rules
    offline:worker offline:manifest rooms:start rooms:qr rooms:rules api:lists api:themes api:draw api:sync
    api:schema api:docs api:words lists:builder lists:print_built
    lists:export_built lists:built_file"""
OWN_PAGES = "account lists:mine lists:favourites lists:new lists:archive lists:leave moderation:notices"
MODERATORS_PAGES = "moderation:queue moderation:log moderation:themes moderation:author"
EDITORS = """lists:add lists:words lists:improve lists:quality lists:details lists:cover lists:delete
    magic_word:play_results"""
VIEWS_OF_A_LIST = """lists:detail lists:history lists:export lists:cards lists:qr lists:cover_image
    lists:print moderation:report api:list api:export api:rating"""
# Accounts count for nothing in a room, and a list's code opens none.
ROOM_PAGES = "rooms:room rooms:screen lists:played lists:print_played lists:export_played lists:played_file"
NEW_LIST = {"title": "Farm", "language": "en", "words": ["cow"]}
TAKE_DOWN = {"decision": "take_down", "reason": "Copied", "version": 1}
# An editor gets what the owner gets, but for these. A removed one always gets what any other user gets.
OWNERS_ALONE = {"lists:delete", "lists:invite", "lists:handover", "api:editor", "api:invite", "api:handover"}
OWNERS_ALONE |= {"lists:switch_suggestions"}
OWNERS_WRITES = {("lists:editors", "POST"), ("api:list", "DELETE"), ("api:suggestions", "PATCH")}
OWNERS_ACCOUNT = {"revoke_token", "moderation:appeal", "lists:preview", "api:follow_author"}


def expectations(state):
    """(route, method, body) to the status that (owner, other user, moderator, visitor) get."""
    shared = state in ("public", "unlisted")
    gone = state == "taken down"
    other = 200 if shared else 404
    keeper = 404 if state == "private" else 200
    seen = (200, other, keeper, other)

    def owners(status, visitor=LOGIN):
        return (status, 403 if shared else 404, 404 if state == "private" else 403, visitor)

    def keepers(status, visitor=LOGIN):
        return (403, 403, 404 if state == "private" else status, visitor)

    def readers(status, visitor, owner=None):
        return (owner or status, status if shared else 404, 404 if state == "private" else status, visitor)

    def suggesters(status, visitor):
        return readers(403 if state == "taken down" else status, visitor)

    return [
        *((name, "GET", None, EVERYONE) for name in OPEN_ROUTES.split()),
        *((name, "GET", None, SIGNED_IN) for name in OWN_PAGES.split()),
        *((name, "GET", None, MODERATORS) for name in MODERATORS_PAGES.split()),
        *((name, "GET", None, owners(200)) for name in EDITORS.split()),
        *((name, "GET", None, seen) for name in VIEWS_OF_A_LIST.split()),
        ("lists:save_built", "POST", {}, (302, 302, 302, LOGIN)),
        ("lists:room_for_built", "POST", {}, (302, 302, 302, 302)),
        ("lists:improve", "POST", {"version": 1}, owners(302)),
        ("set_language", "POST", {}, (302, 302, 302, 302)),
        ("founder", "POST", {"username": "late", "password": "a-long-password"}, (404, 404, 404, 404)),
        ("account_login", "GET", None, (302, 302, 302, 200)),
        ("unsent", "GET", None, (404, 404, 404, LOGIN)),
        ("account_reauthenticate", "GET", None, SIGNED_IN),
        ("account_set_password", "GET", None, (302, 302, 302, LOGIN)),
        ("socialaccount_signup", "GET", None, (LOGIN, LOGIN, LOGIN, LOGIN)),
        # No other site is set up here. tests/accounts/test_other_sites.py has one.
        ("other_site_sign_in", "POST", {}, (404, 404, 404, 404)),
        ("other_site_callback", "GET", None, (404, 404, 404, 404)),
        ("other_site_connect", "POST", {}, (404, 404, 404, LOGIN)),
        ("other_site_disconnect", "POST", {}, (404, 404, 404, LOGIN)),
        ("account_email", "GET", None, SIGNED_IN),
        ("account_reset_password_done", "GET", None, EVERYONE),
        ("account_confirm_email", "POST", {}, (404, 404, 404, LOGIN)),
        ("revoke_token", "POST", {}, (302, 404, 404, LOGIN)),
        ("lists:leave", "POST", {"password": PASSWORD, "leave_no_moderator": "on"}, (302, 302, 302, LOGIN)),
        ("lists:cover", "POST", {"remove": ""}, owners(302)),
        ("lists:favourite", "POST", {"wanted": "yes"}, readers(302, LOGIN)),
        ("lists:rate", "POST", {"stars": 5}, readers(302, LOGIN, owner=403)),
        ("lists:fork", "POST", {"title": "Mine"}, readers(200 if state == "taken down" else 302, LOGIN)),
        ("moderation:report", "POST", {"reason": "age"}, readers(302, 302 if shared else 404)),
        ("moderation:appeal", "GET", None, (200, 404, 404, LOGIN)),
        ("moderation:author", "POST", {"action": "trust"}, (403, 403, 302, LOGIN)),
        *((name, "GET", None, (404, 404, 404, 404)) for name in ROOM_PAGES.split()),
        ("lists:save_played", "POST", {}, (404, 404, 404, LOGIN)),
        ("rooms:missed", "POST", {}, (403, 403, 403, 403)),
        ("rooms:unchecked", "GET", {}, (403, 403, 403, 403)),
        *((name, "POST", {}, (400, 400, 400, 400)) for name in ["rooms:new", "rooms:paste"]),
        ("magic_word:play_results", "POST", {"version": 1}, owners(302)),
        ("api:rating", "PUT", {"stars": 5}, readers(200, 401, owner=403)),
        ("api:rating", "DELETE", None, readers(204, 401, owner=403)),
        ("api:favourite", "PUT", None, readers(204, 401)),
        ("api:forks", "POST", {}, readers(400 if state == "taken down" else 201, 401)),
        ("api:reports", "POST", {"reason": "age"}, readers(202, 202 if shared else 404)),
        ("api:cover", "DELETE", None, owners(204, 401)),
        ("lists:preview", "GET", None, (200, 404, 404, LOGIN)),
        ("lists:preview", "POST", {"save": ""}, (200, 404, 404, LOGIN)),
        ("lists:add", "POST", {"text": "owl"}, owners(302)),
        ("lists:words", "POST", {"version": 1, "pick": "cow", "delete": ""}, owners(302)),
        ("lists:details", "POST", {"version": 1}, owners(200)),
        ("lists:restore", "POST", {"version": 1}, owners(302)),
        ("lists:delete", "POST", {}, owners(302)),
        ("moderation:themes", "POST", {"slug": "a", "name_en": "a", "name_ko": "a"}, (403, 403, 302, LOGIN)),
        ("moderation:review", "GET", None, keepers(200)),
        ("moderation:review", "POST", TAKE_DOWN, keepers(302)),
        ("lists:suggest", "GET", None, suggesters(200, LOGIN)),
        ("lists:suggest", "POST", {"text": "owl"}, suggesters(302, LOGIN)),
        ("lists:suggestions", "GET", None, readers(200, LOGIN)),
        ("lists:suggestions", "POST", {"accept": ""}, owners(302)),
        ("lists:switch_suggestions", "POST", {"wanted": "no"}, owners(302)),
        ("lists:withdraw_suggestion", "POST", {}, readers(302, LOGIN, owner=403)),
        ("api:suggestions", "GET", None, readers(200, 401)),
        ("api:suggestions", "POST", {"words": ["owl"]}, suggesters(201, 401)),
        ("api:suggestions", "PATCH", {"enabled": False}, owners(204, 401)),
        ("api:suggestion", "GET", None, (200, other, 404, 401)),
        ("api:suggestion", "POST", {"decision": "accept"}, owners(200, 401)),
        ("api:suggestion", "DELETE", None, (403, 204 if shared else 404, 404, 401)),
        ("boxes:boxes", "GET", None, SIGNED_IN),
        ("boxes:guest", "GET", None, EVERYONE),
        *((f"boxes:{name}", "GET", None, (200, 404, 404, LOGIN)) for name in ["box", "qr", "count", "read"]),
        *((f"boxes:{name}", "POST", {}, (302, 404, 404, LOGIN)) for name in ["lid", "delete"]),
        ("boxes:room", "POST", {}, (404, 404, 404, LOGIN)),
        *((name, "GET", None, owners(200)) for name in ["lists:editors", "lists:new_entries"]),
        *((name, "GET", None, owners(200, 401)) for name in ["api:editors", "api:new_entries"]),
        *((name, "GET", None, EVERYONE) for name in ["lists:author_feed", "lists:personal_feed"]),
        ("lists:editors", "POST", {"name": "outsider"}, owners(302)),
        ("lists:invite", "POST", {}, owners(302)),
        ("lists:handover", "POST", {"name": "editor"}, owners(302)),
        ("lists:invitation", "GET", None, (*[404] * 3, LOGIN) if gone else (302, 200, 200, LOGIN)),
        ("lists:invitation", "POST", {}, (*[404 if gone else 302] * 3, LOGIN)),
        ("lists:new_entries", "POST", {}, owners(302)),
        ("lists:feed", "GET", None, (other,) * 4),
        ("lists:following", "GET", None, SIGNED_IN),
        ("lists:following", "POST", {}, (302, 302, 302, LOGIN)),
        ("lists:follow", "POST", {"wanted": "yes"}, readers(302, LOGIN)),
        ("lists:follow_author", "POST", {"wanted": "yes"}, (302, 302, 302, LOGIN)),
        ("api:editor", "PUT", None, owners(400, 401)),  # the name is the owner's own
        ("api:editor", "DELETE", None, owners(204, 401)),
        ("api:invite", "PUT", None, owners(200, 401)),
        ("api:invite", "DELETE", None, owners(204, 401)),
        ("api:invitation", "POST", None, (*[404 if gone else 200] * 3, 401)),
        ("api:handover", "PUT", {"name": "editor"}, owners(400 if gone else 204, 401)),
        ("api:handover", "POST", None, owners(403, 401)),
        ("api:handover", "DELETE", None, owners(204, 401)),
        ("api:new_entries", "POST", {}, owners(200, 401)),
        ("api:follow", "PUT", None, readers(204, 401)),
        ("api:follow", "DELETE", None, readers(204, 401)),
        ("api:follow_author", "PUT", None, (400, 204, 204, 401)),
        ("api:following", "GET", None, (200, 200, 200, 401)),
        ("api:renew_feed", "POST", None, (200, 200, 200, 401)),
        ("api:root", "GET", None, (302, 302, 302, 302)),
        ("api:inspect", "POST", {"text": "cow"}, EVERYONE),
        ("api:lists", "POST", NEW_LIST, (201, 201, 201, 401)),
        ("api:list", "PATCH", {"title": "Barn"}, owners(200, 401)),
        ("api:list", "DELETE", None, owners(204, 401)),
        ("api:moderation", "GET", None, keepers(200, 401)),
        ("api:moderation", "POST", TAKE_DOWN, keepers(200, 401)),
    ]


def for_an_editor(state, name, method, expected):
    as_owner, as_other, *_rest = expected
    if state == "taken down" or name in OWNERS_ACCOUNT or name.startswith("boxes:"):
        return as_other
    return 403 if name in OWNERS_ALONE or (name, method) in OWNERS_WRITES else as_owner


def own_routes(patterns=None, prefix=""):
    """Each route's name with its arguments' names, except allauth's."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from own_routes(
                pattern.url_patterns, prefix + (pattern.namespace or "") + ":" * bool(pattern.namespace)
            )
        elif not pattern.callback.__module__.startswith("allauth"):
            yield prefix + pattern.name, list(pattern.pattern.converters)


def status_for(person, method, path, body):
    cookies = deepcopy(person.pages.cookies)
    with transaction.atomic():
        if path.startswith("/api/"):
            response = person.api(method, path.removeprefix("/api/v1/"), body)
        else:
            response = getattr(person.pages, method.lower())(path, body)
        transaction.set_rollback(True)
    person.pages.cookies = cookies
    return LOGIN if response.get("Location", "").startswith("/accounts/login/") else response.status_code


def test_every_route_is_walked():
    assert {name for name, *_rest in expectations("public")} == set(dict(own_routes()))


@pytest.mark.slow
@pytest.mark.parametrize("state", ["private", "unlisted", "public", "taken down"])
def test_each_person_gets_what_they_should(owner, outsider, moderator, visitor, editor, state):
    code = owner.create(visibility=state.replace("taken down", "public"))
    owner.admit(code, editor)
    owner.admit(code, removed := Person("removed"))
    owner.api("DELETE", f"lists/{code}/editors/removed/")
    invitation, feed = editors.invite(owner.user, WordList.objects.get()), following.renew_feed(owner.user)
    cover = Cover.objects.create(word_list=WordList.objects.get(), state="ready", small=b"jpeg")
    Version.objects.update(cover=cover)
    notice = Decision.objects.create(author=owner.user, action="suspend", title="owner")
    if state in ("public", "taken down"):
        moderator.decide(code, "approve" if state == "public" else "take_down")
    owner.pages.post("/lists/new/", {"text": "owl"})
    values = {"code": code, "number": 1, "key": "guess", "draft_id": Draft.objects.get().pk}
    values |= {"token_id": owner.user.tokens.get().pk, "cover_id": cover.pk, "size": "small", "name": "owner"}
    values |= {"decision_id": notice.pk, "target": "txt", "slug": "closing-argument"}
    offered = {"author": outsider.user, "proposals": [{"entry": {"text": "goat"}}]}
    values["suggestion_id"] = Suggestion.objects.create(word_list=cover.word_list, **offered).pk
    box = WordBox.objects.create(owner=owner.user, language="en", words_each=1, state="closed")
    values["box_code"] = box.code
    routes, wrong = dict(own_routes()), []
    for name, method, body, expected in expectations(state):
        values["secret"] = feed.secret if "feed" in name else invitation.secret
        expected = (*expected, for_an_editor(state, name, method, expected), expected[1])
        if name == "api:suggestion" and method != "POST":  # the other user wrote it, and nobody else finds it
            expected = (*expected[:-1], 404)
        path = reverse(name, kwargs={argument: values[argument] for argument in routes[name]})
        got = tuple(
            status_for(person, method, path, body)
            for person in (owner, outsider, moderator, visitor, editor, removed)
        )
        if got != expected:
            wrong.append((method, name, got, expected))
    assert not wrong, "\n".join(map(str, wrong))
