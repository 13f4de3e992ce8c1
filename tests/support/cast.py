"""People and lists for tests that run in this process."""

import json

from django.test import Client

from wordhub.accounts.services import create_user
from wordhub.accounts.tokens import issue_token

PASSWORD = "moonlit-village-42"


def graded(*rows):
    return [{"text": text, "tier": tier, "age": age} for text, tier, age in rows]


FARM = graded(("cow", 1, 3), ("tractor", 1, 4), ("scarecrow", 2, 6), ("harvest", 3, 8))


class Person:
    """One user, or a visitor, with a signed-in browser and an API token."""

    def __init__(self, name=None, moderator=False):
        self.pages, self.program = Client(), Client()
        self.headers = {}
        if name:
            self.user = create_user(name, password=PASSWORD, moderator=moderator)
            self.pages.force_login(self.user)
            self.headers = {"Authorization": f"Bearer {issue_token(self.user, 'tests')}"}

    def api(self, method, path, body=None, headers=None):
        data = "" if body is None else json.dumps(body)
        headers = self.headers | (headers or {})
        return self.program.generic(method, f"/api/v1/{path}", data, "application/json", headers=headers)

    def read(self, path, **query):
        response = self.program.get(f"/api/v1/{path}", query, headers=self.headers)
        assert response.status_code == 200, response.content
        return response.json()

    def create(self, **fields):
        response = self.api("POST", "lists/", {"title": "Farm", "language": "en", "words": FARM} | fields)
        assert response.status_code == 201, response.content
        return response.json()["code"]

    def edit(self, code, **fields):
        response = self.api("PATCH", f"lists/{code}/", fields)
        assert response.status_code == 200, response.content
        return response.json()

    def admit(self, code, person):
        assert self.api("PUT", f"lists/{code}/editors/{person.user.username}/").status_code == 204
        return code

    def decide(self, code, decision="approve", **fields):
        version = self.read(f"moderation/{code}/")["version"]
        ruling = {"decision": decision, "version": version, "reason": "Checked"} | fields
        response = self.api("POST", f"moderation/{code}/", ruling)
        assert response.status_code == 200, response.content
        return response.json()

    def found(self, **query):
        return [summary["code"] for summary in self.read("lists/", **query)["results"]]

    def texts(self, code):
        return [word["text"] for word in self.read(f"lists/{code}/")["words"]]
