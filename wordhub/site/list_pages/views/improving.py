"""Offers an editor the lexicon's hints, more words and themes, and adds what they tick."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.models import Version
from wordhub.lists.storing.versions import newest, words_of
from wordhub.site.list_pages.forms.offers import accepted, offered, offers_context
from wordhub.words.lexicon.offers import Offers
from wordhub.words.messages import RefusalError


@login_required
def improve(request: SignedInRequest, code: str) -> HttpResponse:
    version = newest(access.editable_list(code, request.user))
    offers = offered(words_of(version), version.language, version.word_list.struck_words)
    own, problem = [theme.slug for theme in version.themes.all()], ""
    if request.method == "POST":
        try:
            return _apply(request, version, offers, [*own, *request.POST.getlist("themes")])
        except ValidationError as error:
            problem = " ".join(error.messages)
        except RefusalError as refusal:
            problem = _("Not saved yet. %(reason)s") % {"reason": refusal.translated(_)}
        except services.StaleError:
            problem = _("The list has changed since you opened this page. Look at the offers again.")
    context = {"version": version, "problem": problem, **offers_context(offers, request.POST, own)}
    return render(request, "lists/improve.html", context)


def _apply(request: SignedInRequest, version: Version, offers: Offers, themes: list[str]) -> HttpResponse:
    # The offers are for the newest version, so they fill only what is still empty after others' saves.
    entries, seen = accepted(offers, request.POST), version.number
    saved = services.update_list(
        request.user, version.word_list, {"themes": themes}, entries, append=True, based_on=seen
    )
    added = saved.word_count - version.word_count
    counts = {"filled": len(entries) - added, "added": added}
    said = _("Saved: %(filled)s filled in, %(added)s added.") % counts
    messages.success(request, said if saved != version else _("Nothing was changed."))
    return redirect("lists:words", version.word_list.code)
