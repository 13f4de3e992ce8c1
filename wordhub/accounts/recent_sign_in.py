"""A browser that was left signed in must not be enough to add a way in, or to delete the account."""

import time

from allauth.account.authentication import get_authentication_records
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from wordhub.accounts.requests import SignedInRequest

RECENT_SECONDS = 600


def is_recent(request: SignedInRequest) -> bool:
    records = get_authentication_records(request, request.user)
    return any(time.time() - record["at"] < RECENT_SECONDS for record in records)


def ask_again(then: str) -> HttpResponse:
    return redirect(reverse("account_reauthenticate", query={"next": reverse(then)}))
