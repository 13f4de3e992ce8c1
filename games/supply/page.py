"""What a game's page gives the supply's scripts: supply/js/hub.js."""

from typing import Any

from django.urls import reverse

from wordhub.lists.models import WordList
from wordhub.words.lexicon.packs import SUBTOPIC


def supply_data() -> dict[str, Any]:
    # A phone holds these for offline play. The narrow packs are found by searching.
    wide = WordList.objects.exclude(starter_key=None).exclude(starter_key__contains=SUBTOPIC)
    starters = wide.order_by("code").values_list("code", flat=True)
    api = reverse("api:lists").removesuffix("lists/")
    urls = {"api": api, "upload": reverse("lists:new"), "login": reverse("account_login")}
    return {"starters": list(starters), "urls": urls}
