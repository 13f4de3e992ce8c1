import secrets

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from wordhub.accounts.rates import TooOftenError
from wordhub.lists import access
from wordhub.lists.community import slips
from wordhub.lists.community.boxes import LIFETIME
from wordhub.site.box_pages.forms import TakeBackForm
from wordhub.words.messages import RefusalError

KEY_COOKIE = "box_key"


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, box_code: str) -> HttpResponse:
    try:
        box = access.guests_box(box_code)
    except Http404:
        return render(request, "boxes/missing.html", status=404)
    key = request.COOKIES.get(KEY_COOKIE) or secrets.token_urlsafe(24)
    guest = slips.Guest(box, key, get_adapter().get_client_ip(request))
    response = _change(request, guest) if request.method == "POST" else _show(request, guest)
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(KEY_COOKIE, key, LIFETIME, path="/box/", secure=secure, httponly=True, samesite="Lax")
    return response


def _change(request: HttpRequest, guest: slips.Guest) -> HttpResponse:
    address = reverse("boxes:guest", args=[guest.box.code])
    try:
        if (form := TakeBackForm(request.POST)).is_valid():
            slips.take_back(guest, form.cleaned_data["take_back"])
            return redirect(address)
        slips.drop(guest, request.POST.get("text", ""))
    except RefusalError as refusal:
        return _show(request, guest, refusal.translated(_), 400)
    except TooOftenError as error:
        wait = _("Try again in %(minutes)s min.") % {"minutes": -(-error.seconds // 60)}
        response = _show(request, guest, f"{_('That is a lot at once')}. {wait}", 429)
        response["Retry-After"] = error.seconds
        return response
    return redirect(f"{address}?dropped")


def _show(request: HttpRequest, guest: slips.Guest, problem: str = "", status: int = 200) -> HttpResponse:
    own = list(guest.slips)
    context = {
        "box": guest.box,
        "slips": own,
        "blanks": range(guest.box.words_each - len(own)),
        "has_dropped": own and "dropped" in request.GET and not problem,
        "problem": problem,
        "typed": request.POST.get("text", "")[: 10 * slips.MAX_LENGTH],
        "longest": slips.MAX_LENGTH,
    }
    return render(request, "boxes/guest.html", context, status=status)
