"""Routes that answer everyone alike, and so ignore tokens."""

from django.http import HttpResponse
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.v1 import decks, replies
from api.v1.changed_lists import changed_lists
from api.v1.queries import DrawQuery, SyncQuery, WordsQuery, filter_of
from api.v1.requests import PasteSerializer
from wordhub.accounts.rates import require_within_limit, visitor
from wordhub.lists import codes
from wordhub.lists.finding import feed
from wordhub.lists.finding.draw import pool_for
from wordhub.lists.finding.filter_checks import check_filter
from wordhub.lists.finding.filters import Filter
from wordhub.lists.models import Theme
from wordhub.lists.publishing.starter import build_from_library
from wordhub.lists.publishing.watching import CATALOGUE
from wordhub.words.inspection import inspect
from wordhub.words.languages import language_of
from wordhub.words.lexicon.building import Order
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading import Choices, read_text

MOST_INSPECTED = 5000
INSPECTED_A_MINUTE = 50_000
TOO_MANY_TO_INSPECT = gettext_noop("Paste %(most)s words at most here, or sign in and upload the list.")


class PublicView(APIView):
    authentication_classes = ()


class Themes(PublicView):
    @extend_schema(operation_id="list_themes", responses=replies.ThemesSerializer)
    def get(self, request: Request) -> Response:
        """Every theme, with its name in each language."""
        return Response({"results": list(Theme.objects.values("slug", "names"))})


class Draw(PublicView):
    @extend_schema(
        operation_id="draw_words", parameters=DrawQuery.parameters(), responses=replies.DrawSerializer
    )
    def get(self, request: Request) -> HttpResponse:
        """Random, distinct words from the named lists, or else from the catalogue."""
        query = DrawQuery.read(request)
        check_filter(filter_of(query))
        deck = decks.Deck(pool_for(filter_of(query)))
        _tell_read_path(request, deck=deck)
        return HttpResponse(deck.deal(query["count"]), "application/json", headers=dict(decks.CACHING))


class Words(PublicView):
    @extend_schema(
        operation_id="build_words", parameters=WordsQuery.parameters(), responses=replies.BuiltSerializer
    )
    def get(self, request: Request) -> Response:
        """Entries from the lexicon, best fit first. A topic that the hub cannot place gives none."""
        query = WordsQuery.read(request)
        tag = query.get("language")
        check_filter(Filter(languages=[tag] if tag else ()))
        language = language_of(tag).code if tag else None
        order = Order(query["topic"], language, query.get("age"), query.get("tier", ()), query.get("count"))
        built = build_from_library(order)
        body = {
            "words": [word.as_json() for word in built.words],
            "language": built.placement.language,
            "topic": built.placement.topic and built.placement.topic.name,
            "nearest": [topic.name for topic in built.nearest],
        }
        return Response(body, headers={"Cache-Control": "no-cache"})


class Sync(PublicView):
    @extend_schema(
        operation_id="sync", parameters=SyncQuery.parameters(), responses=replies.FeedPageSerializer
    )
    def get(self, request: Request) -> Response:
        """What changed since the cursor, oldest first."""
        query = SyncQuery.read(request)
        wanted = filter_of(query)
        page = feed.read_page(query["cursor"], wanted, with_words="include" in query)
        # A page whose lists have not changed stays right, though its cursor falls behind the feed's.
        _tell_read_path(request, subjects=codes.well_formed(*wanted.codes) or [CATALOGUE])
        if "include" in query:
            changed = list(changed_lists(request, query, page))
        else:
            changed = replies.summary_bodies(request, page.changed)
        return Response(vars(page) | {"changed": changed}, headers={"Cache-Control": "no-cache"})


class Inspect(PublicView):
    @extend_schema(operation_id="inspect", request=PasteSerializer, responses=replies.InspectionSerializer)
    def post(self, request: Request) -> Response:
        """Read, grade and screen pasted text. Nothing is stored."""
        paste = PasteSerializer.read(request)
        reading = read_text(paste["text"], Choices.named_in(paste))
        count = len(reading.entries)
        if count > MOST_INSPECTED:
            raise RefusalError(TOO_MANY_TO_INSPECT, most=f"{MOST_INSPECTED:,}")
        require_within_limit("inspect", visitor(request), most=INSPECTED_A_MINUTE, cost=count)
        return Response(inspect(reading, paste.get("language")).as_json(gettext))


def _tell_read_path(request: Request, **attached: object) -> None:
    getattr(request, "scope", {}).get("attached", {}).update(attached)
