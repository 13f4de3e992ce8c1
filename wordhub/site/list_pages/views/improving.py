"""Offers an editor the lexicon's hints, more words and themes, and adds what they tick."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.editing.details import MAX_THEMES
from wordhub.lists.models import Theme, Version
from wordhub.lists.publishing.starter import struck_from_library
from wordhub.lists.storing.versions import newest, words_of
from wordhub.site.list_pages.forms.editor import version_seen
from wordhub.site.list_pages.forms.offers import accepted
from wordhub.words.cleaning import fold
from wordhub.words.languages import language_of
from wordhub.words.lexicon.offers import Offers, offers_for
from wordhub.words.messages import RefusalError


@login_required
def improve(request: SignedInRequest, code: str) -> HttpResponse:
    version = newest(access.editable_list(code, request.user))
    struck = struck_from_library(language_of(version.language).code) | set(
        map(fold, version.word_list.struck_words)
    )
    offers = offers_for(words_of(version), version.language, struck)
    own = [theme.slug for theme in version.themes.all()]
    themes = list(Theme.objects.filter(slug__in=offers.themes).exclude(slug__in=own))[: MAX_THEMES - len(own)]
    problem = ""
    if request.method == "POST":
        ticked = [theme.slug for theme in themes if theme.slug in request.POST.getlist("themes")]
        try:
            return _apply(request, version, offers, [*own, *ticked])
        except RefusalError as refusal:
            problem = _("Not saved yet. %(reason)s") % {"reason": refusal.translated(_)}
        except services.StaleError:
            problem = _("The list has changed since you opened this page. Look at the offers again.")
    context = {"version": version, "offers": offers, "themes": themes, "problem": problem}
    return render(request, "lists/improve.html", context)


def _apply(request: SignedInRequest, version: Version, offers: Offers, themes: list[str]) -> HttpResponse:
    entries, seen = accepted(offers, request.POST), version_seen(request.POST)
    saved = services.update_list(
        request.user, version.word_list, {"themes": themes}, entries, append=True, based_on=seen
    )
    added = saved.word_count - version.word_count
    counts = {"filled": len(entries) - added, "added": added}
    said = _("Saved: %(filled)s filled in, %(added)s added.") % counts
    messages.success(request, said if saved != version else _("Nothing was changed."))
    return redirect("lists:words", version.word_list.code)
