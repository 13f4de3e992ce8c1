from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.rooms.network import link_for_friends, url_for_friends
from games.supply import pasting
from wordhub.accounts.rates import require_within_limit, visitor
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.community import boxes
from wordhub.lists.models import WordBox
from wordhub.lists.storing.versions import newest
from wordhub.site.box_pages.forms import BoxForm, KeepForm
from wordhub.web.forms import refusals_shown_on
from wordhub.web.qr import qr_response

ROOMS_AN_HOUR = 60


@login_required
def mine(request: SignedInRequest) -> HttpResponse:
    target = access.editable_list(code, request.user) if (code := request.GET.get("list")) else None
    version = newest(target) if target else None
    initial = {"language": request.LANGUAGE_CODE}
    if version:
        initial = {"title": version.title, "language": version.language.partition("-")[0]}
    form = BoxForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            return redirect(boxes.open_box(request.user, word_list=target, **form.cleaned_data))
    own = request.user.boxes.annotate(slip_count=Count("slips")).order_by("-pk")
    return render(request, "boxes/mine.html", {"form": form, "boxes": own, "version": version})


@never_cache
@require_safe
@login_required
def box_page(request: SignedInRequest, box_code: str) -> HttpResponse:
    """Shows no word in any state, since it is on the wall."""
    box = access.owned_box(box_code, request.user)
    context: dict[str, Any] = {
        "box": box,
        "counts": boxes.counts(box),
        "ends": box.created_at + boxes.LIFETIME,
    }
    if box.state == WordBox.State.OPEN:
        link = _guests_link(request, box)
        context |= {"link": link, "address": link.partition("://")[2].removesuffix(f"{box.code}/")}
        return render(request, "boxes/wall.html", context | {"is_reachable": url_for_friends(request)})
    if box.is_surprise:
        dealt = boxes.deal(request.user, box)
        context |= {"word_count": len(dealt.words), "flagged_count": dealt.flagged_count}
        context["fragment"] = pasting.sealed_fragment(box.title, dealt.words)
    elif box.state == WordBox.State.EMPTIED:
        context["version"] = access.editable_versions(request.user).filter(word_list=box.word_list).first()
    return render(request, "boxes/closed.html", context)


@require_safe
@login_required
def qr_code(request: SignedInRequest, box_code: str) -> HttpResponse:
    return qr_response(_guests_link(request, access.owned_box(box_code, request.user)))


@never_cache
@require_safe
@login_required
def count(request: SignedInRequest, box_code: str) -> HttpResponse:
    box = access.owned_box(box_code, request.user)
    if box.state != WordBox.State.OPEN:  # closed from another device
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(request, "boxes/count.html", {"counts": boxes.counts(box)})


@require_POST
@login_required
def lid(request: SignedInRequest, box_code: str) -> HttpResponse:
    box = access.owned_box(box_code, request.user)
    boxes.set_open(request.user, box, is_open="open" in request.POST)
    return redirect(box)


@never_cache
@login_required
def words(request: SignedInRequest, box_code: str) -> HttpResponse:
    box = access.owned_box(box_code, request.user)
    access.require_box_reader(request.user, box)
    if box.state != WordBox.State.CLOSED:
        return redirect(box)
    form = KeepForm(request.POST if request.method == "POST" else None, request.user, box)
    struck = set(request.POST.getlist("strike_words"))
    if form.is_valid():
        with refusals_shown_on(form):
            into, last_slip = form.cleaned_data["into"], form.cleaned_data["last_slip"]
            boxes.empty_into_list(request.user, box, into, struck=struck, last_slip=last_slip)
            return redirect(box)
    contents = boxes.read(request.user, box)
    if not form.is_bound:
        struck = {word.text for word in contents.words if word.floor}
    context = {"box": box, "form": form, "contents": contents, "struck": struck}
    return render(request, "boxes/words.html", context)


@require_POST
@login_required
def room(request: SignedInRequest, box_code: str) -> HttpResponse:
    box = access.owned_box(box_code, request.user)
    if box.state == WordBox.State.OPEN:
        return redirect(box)
    require_within_limit("box-room", visitor(request), most=ROOMS_AN_HOUR, seconds=3600)
    kept = pasting.keep_sealed(box.title, boxes.deal(request.user, box).words)
    query = {"game": request.POST.get("game", ""), "lists": kept.code, "age": box.age or ""}
    return redirect(reverse("rooms:start", query=query))


@require_POST
@login_required
def delete(request: SignedInRequest, box_code: str) -> HttpResponse:
    boxes.delete_box(request.user, access.owned_box(box_code, request.user))
    messages.success(request, _("The word box is deleted."))
    return redirect("boxes:boxes")


def _guests_link(request: SignedInRequest, box: WordBox) -> str:
    return link_for_friends(request, reverse("boxes:guest", args=[box.code]))
