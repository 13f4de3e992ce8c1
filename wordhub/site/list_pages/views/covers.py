from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import covers
from wordhub.lists.editing.thumbnails import DAMAGED, MAX_COVER_BYTES
from wordhub.lists.storing.versions import newest
from wordhub.words.messages import RefusalError

# Short, so that a takedown soon reaches browsers that hold a copy.
CACHE_SECONDS = 300


@require_safe
@cache_control(private=True, max_age=CACHE_SECONDS)
def image(request: HttpRequest, code: str, cover_id: UUID, size: str) -> HttpResponse:
    cover = access.visible_cover(code, cover_id, request.user)
    data = cover.values_list(size, flat=True).first() if size in ("small", "large") else None
    if data is None:
        raise Http404
    return HttpResponse(bytes(data), content_type="image/jpeg")


@login_required
def change(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.editable_list(code, request.user)
    problem = ""
    if request.method == "POST":
        try:
            if "remove" in request.POST:
                covers.remove_cover(request.user, word_list)
            else:
                file = request.FILES.get("picture")
                covers.upload_cover(request.user, word_list, file.read(MAX_COVER_BYTES + 1) if file else b"")
            return redirect(request.path)
        except RefusalError as refusal:
            problem = refusal.translated(_)
    state = covers.take_news_of_upload(word_list)
    context = {
        "version": newest(word_list),
        "problem": problem or (_(DAMAGED) if state == "failed" else ""),
        "is_waiting": state == "waiting",
    }
    return render(request, "lists/cover.html", context)
