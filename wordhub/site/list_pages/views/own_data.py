"""A person's own data: taking it all, and deleting it all."""

from io import BytesIO

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from wordhub.accounts.forms import DeleteAccountForm
from wordhub.accounts.recent_sign_in import ask_again, is_recent
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists.account_deletion import delete_account
from wordhub.lists.own_archive import write_archive


@never_cache
@require_safe
@login_required
def archive(request: SignedInRequest) -> HttpResponse:
    write_archive(request.user, file := BytesIO())
    headers = {"Content-Disposition": 'attachment; filename="wordhub-lists.zip"'}
    return HttpResponse(file.getvalue(), content_type="application/zip", headers=headers)


@login_required
def close_account(request: SignedInRequest) -> HttpResponse:
    if not request.user.has_usable_password() and not is_recent(request):
        return ask_again("lists:leave")
    form = DeleteAccountForm(request.POST if request.method == "POST" else None, request.user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    delete_account(request.user)
    logout(request)
    messages.success(request, _("Your account and lists are deleted."))
    return redirect("home")
