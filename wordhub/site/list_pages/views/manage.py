"""A list's details, history and deletion."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import merging, services
from wordhub.lists.storing.difference import compare
from wordhub.lists.storing.versions import content_of, newest, numbered
from wordhub.site.list_pages.forms.editor import version_seen
from wordhub.site.list_pages.forms.upload import DetailsForm
from wordhub.site.list_pages.views.clashes import show_clashes
from wordhub.web.forms import refusals_shown_on
from wordhub.words.messages import RefusalError

VERSIONS_PER_PAGE = 5


@login_required
def details(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.editable_list(code, request.user)
    posted = request.method == "POST"
    seen = numbered(word_list, version_seen(request.POST) if posted else word_list.newest_number)
    # Visibility is not part of a version, so the form carries the one that it showed.
    shown = {"visibility": request.POST.get("visibility_seen", word_list.visibility)}
    form = DetailsForm(request.POST if posted else None, initial=DetailsForm.values_of(seen) | shown)
    context = {"version": seen, "form": form, "visibility_seen": shown["visibility"]}
    is_outdated = access.is_owner(request.user, word_list) and shown["visibility"] != word_list.visibility
    if form.is_valid() and is_outdated and form.cleaned_data.get("visibility") == shown["visibility"]:
        # Saving would either leave the screen wrong, or undo a change of visibility unasked.
        now = DetailsForm(initial=DetailsForm.values_of(seen) | form.changes())
        context |= {"form": now, "visibility_seen": word_list.visibility, "is_visibility_new": True}
    elif form.is_valid():
        try:
            with refusals_shown_on(form):
                merging.save_details(request.user, seen, form.changes(), request.POST)
                messages.success(request, _("Saved."))
                return redirect(word_list)
        except merging.ClashError as error:
            kept = [
                (name, each)
                for name in (*form.fields, "visibility_seen")
                for each in request.POST.getlist(name)
            ]
            return show_clashes(request, seen, error, kept)
    return render(request, "lists/details.html", context)


@require_safe
def history(request: HttpRequest, code: str) -> HttpResponse:
    served = access.served_version(code, request.user)
    versions = access.past_versions(served, request.user)
    page = Paginator(versions, VERSIONS_PER_PAGE).get_page(request.GET.get("page"))
    start = (page.number - 1) * VERSIONS_PER_PAGE
    contents = [content_of(version) for version in versions[start : start + VERSIONS_PER_PAGE + 1]]
    steps = [
        (version, compare(before, after))
        for version, after, before in zip(page, contents, [*contents[1:], None], strict=False)
    ]
    may_edit = access.may_edit(request.user, served.word_list)
    context = {"version": served, "page": page, "steps": steps, "is_outsider": not may_edit}
    return render(request, "lists/history.html", context)


@require_POST
@login_required
def restore(request: SignedInRequest, code: str, number: int) -> HttpResponse:
    word_list = access.editable_list(code, request.user)
    try:
        seen, keep_license = version_seen(request.POST), "keep_license" in request.POST
        services.restore_version(request.user, word_list, number, based_on=seen, keep_license=keep_license)
    except RefusalError as refusal:
        messages.error(request, refusal.translated(_))
    except services.StaleError:
        messages.error(request, _("This list was saved elsewhere meanwhile. Look again before you restore."))
    else:
        messages.success(request, _("Restored version %(number)s.") % {"number": number})
    return redirect("lists:history", word_list.code)


@login_required
def delete(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.owned_list(code, request.user)
    if request.method != "POST":
        return render(request, "lists/delete.html", {"version": newest(word_list)})
    services.delete_list(request.user, word_list)
    messages.success(request, _("The list is deleted."))
    return redirect("lists:mine")
