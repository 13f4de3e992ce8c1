"""A list's editors, its invitation link and its hand-over."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.community import editors
from wordhub.lists.models import WordList
from wordhub.lists.storing.versions import newest
from wordhub.web.errors import explain
from wordhub.web.forms import refusals_shown_on
from wordhub.web.links import absolute
from wordhub.words.messages import RefusalError


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Add someone by their username"),
        widget=forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "none"}),
    )


@never_cache
@login_required
def team(request: SignedInRequest, code: str) -> HttpResponse:
    if "remove" in request.POST:
        return _remove(
            request, access.served_version(code, request.user).word_list, str(request.POST["remove"])
        )
    posted = request.method == "POST"
    word_list = (access.owned_list if posted else access.editable_list)(code, request.user)
    form = NameForm(request.POST if posted else None)
    if form.is_valid():
        with refusals_shown_on(form):
            editors.add_editor(request.user, word_list, form.cleaned_data["name"])
            messages.success(request, _("%(name)s can edit this list.") % form.cleaned_data)
            return redirect(request.path)
    is_owner, people = access.is_owner(request.user, word_list), list(editors.editors_of(word_list))
    link = editors.invitation_of(word_list) if is_owner else None
    context = {
        "version": newest(word_list),
        "is_owner": is_owner,
        "editors": people,
        "heir": next((each for each in people if each.is_offered_list), None),
        "form": form,
        "invitation": link,
        "link": link and absolute(request, link.get_absolute_url()),
    }
    return render(request, "lists/editors.html", context)


def _remove(request: SignedInRequest, word_list: WordList, name: str) -> HttpResponse:
    had_link = editors.invitation_of(word_list)
    editors.remove_editor(request.user, word_list, name)
    if not access.is_owner(request.user, word_list):
        messages.success(request, _("You are no longer an editor of that list."))
        return redirect("lists:mine")
    messages.success(request, _("%(name)s is no longer an editor.") % {"name": name})
    if had_link and not editors.invitation_of(word_list):
        messages.info(
            request, _("The invitation link is withdrawn too, so that they cannot come back by it.")
        )
    return redirect(request.path)


@require_POST
@login_required
def invite(request: SignedInRequest, code: str) -> HttpResponse:
    act = editors.withdraw_invitation if "withdraw" in request.POST else editors.invite
    act(request.user, access.owned_list(code, request.user))
    return redirect("lists:editors", code)


@never_cache
@login_required
def invitation(request: SignedInRequest, secret: str) -> HttpResponse:
    try:
        word_list, problem = editors.invited_to(secret), ""
    except Http404:
        return explain(
            request, 404, _("This invitation no longer works"), _("Ask the list's owner for a new link.")
        )
    if access.may_edit(access.contributor(request.user), word_list):
        return redirect(word_list)
    if request.method == "POST":
        try:
            editors.accept_invitation(request.user, secret)
        except RefusalError as refusal:
            problem = refusal.translated(_)
        else:
            messages.success(request, _("You are an editor of this list. It is under My lists."))
            return redirect(word_list)
    return render(request, "lists/invitation.html", {"version": newest(word_list), "problem": problem})


@require_POST
@login_required
def handover(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.editable_list(code, request.user)
    try:
        if "accept" in request.POST:
            editors.accept_list(request.user, word_list)
            messages.success(request, _("The list is yours."))
        elif "end" in request.POST:
            editors.end_offer(request.user, word_list)
        else:
            editors.offer_list(request.user, word_list, request.POST.get("name", ""))
    except RefusalError as refusal:
        messages.error(request, refusal.translated(_))
    return redirect("lists:editors", code)
