from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.models import Theme
from wordhub.lists.publishing.retheming import lists_with
from wordhub.moderation.forms import RetireThemeForm, ThemeForm
from wordhub.moderation.theme_decisions import delete_theme, merge_theme, save_theme
from wordhub.web.forms import refusals_shown_on


@login_required
def themes(request: SignedInRequest) -> HttpResponse:
    access.require_moderator(request.user)
    current = sorted(Theme.objects.all(), key=str)
    chosen = next((theme for theme in current if theme.slug == request.GET.get("slug")), None)
    if request.GET.get("slug") and not chosen:
        messages.error(request, _("That theme has been changed or deleted. Pick one again."))
        return redirect("moderation:themes")
    retires = "fate" in request.POST
    form = ThemeForm(request.POST if request.method == "POST" and not retires else None, chosen)
    retiring = RetireThemeForm(
        request.POST if retires else None, [each for each in current if each != chosen]
    )
    if form.is_valid():
        with refusals_shown_on(form):
            save_theme(request.user, chosen, form.cleaned_data["slug"].lower(), form.names())
            return _saved(request)
    if chosen and retiring.is_valid():
        with refusals_shown_on(retiring):
            if into := retiring.successor():
                merge_theme(request.user, chosen, into)
            else:
                delete_theme(request.user, chosen)
            return _saved(request)
    context = {"form": form, "retiring": retiring, "themes": current, "chosen": chosen}
    return render(
        request, "moderation/themes.html", context | {"count": chosen and lists_with(chosen).count()}
    )


def _saved(request: SignedInRequest) -> HttpResponse:
    messages.success(request, _("Saved."))
    return redirect("moderation:themes")
