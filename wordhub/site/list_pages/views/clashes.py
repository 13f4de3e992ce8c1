"""Puts to a person what they and someone else both changed."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from wordhub.lists.editing.merging import Clash, ClashError
from wordhub.lists.labels import FIELD_NAMES, TIER_NAMES, age_name
from wordhub.lists.models import Version
from wordhub.lists.templatetags.wordlists import detail_name, detail_value
from wordhub.words.entries import FIELDS, GRADES, Entry, strings_in

MOST_SHOWN = 100


def show_clashes(
    request: HttpRequest, seen: Version, error: ClashError, kept: Iterable[tuple[str, Any]]
) -> HttpResponse:
    """`kept` holds the fields that send the whole save again, with the choices."""
    since = seen.word_list.versions.filter(number__gt=seen.number, editor__isnull=False, is_reissue=False)
    rows = [
        {
            "key": clash.key,
            "text": clash.text,
            "field": clash.field and (FIELD_NAMES[clash.field] if clash.text else detail_name(clash.field)),
            "chosen": request.POST.get(clash.key),
        }
        | {side: _shown(clash, side) for side in ("was", "theirs", "mine")}
        for clash in error.clashes[:MOST_SHOWN]
    ]
    context = {
        "version": error.current,
        "kept": [("version", seen.number), *kept],
        "rows": rows,
        "count": len(error.clashes),
        "all_key": error.key,
        "others": since.order_by("editor__username").values_list("editor__username", flat=True).distinct(),
    }
    return render(request, "lists/conflict.html", context)


def _shown(clash: Clash, side: str) -> str:
    value = getattr(clash, side)
    if not clash.text:
        return detail_value(clash.field, value) if value else "–"
    if clash.field:
        return _field(clash.field, value)
    if isinstance(value, Entry):
        return " · ".join(_field(name, each) for name in FIELDS if (each := getattr(value, name)))
    return _("Deleted") if side == "mine" else _("Renamed or deleted")


def _field(name: str, value: Any) -> str:
    if name not in GRADES:
        return ", ".join(strings_in(value)) or "–"
    if value is None:
        return _("Estimate")
    return str(TIER_NAMES[value]) if name == "tier" else age_name(value)
