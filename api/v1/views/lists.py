from typing import Any, cast

from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.utils.cache import get_conditional_response, patch_vary_headers
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.v1 import replies
from api.v1.auth import signed_in
from api.v1.etags import etag_of, version_required
from api.v1.parsers import BoundedJSONParser
from api.v1.queries import CatalogueQuery, filter_of
from api.v1.requests import ListFieldsSerializer, ListFileSerializer, ListSerializer
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.finding import catalogue
from wordhub.lists.finding.filter_checks import check_filter
from wordhub.lists.models import Version
from wordhub.lists.storing.versions import words_of
from wordhub.moderation.notices import standing_refusal
from wordhub.web.links import absolute
from wordhub.words.cleaning import fold
from wordhub.words.entries import Sifted
from wordhub.words.terms import ADULT_AGE

PAGE_SIZE = 100
BODIES = {"application/json": ListSerializer, "multipart/form-data": ListFileSerializer}
EXAMPLE = OpenApiExample(
    "Three words",
    {
        "title": "Farm",
        "language": "en",
        "words": ["cow", "hay bale", {"text": "harvest", "tier": 3, "age": 8}],
    },
    request_only=True,
)


class Lists(APIView):
    parser_classes = (BoundedJSONParser, MultiPartParser)

    @extend_schema(
        operation_id="search_lists",
        parameters=CatalogueQuery.parameters(),
        responses=replies.CataloguePageSerializer,
    )
    def get(self, request: Request) -> Response:
        """Search the catalogue, or your own lists."""
        query = CatalogueQuery.read(request)
        start = (query["page"] - 1) * PAGE_SIZE
        found = list(_search(request, query)[start : start + PAGE_SIZE + 1])
        following = request.query_params.copy()
        following["page"] = str(query["page"] + 1)
        next_url = absolute(request, f"{request.path}?{following.urlencode()}")
        return Response(
            {
                "results": replies.RankedSerializer(
                    found[:PAGE_SIZE], many=True, context={"request": request}
                ).data,
                "next": next_url if len(found) > PAGE_SIZE else None,
            }
        )

    @extend_schema(
        operation_id="create_list",
        examples=[EXAMPLE],
        request=BODIES,
        responses={201: replies.SavedListSerializer},
    )
    def post(self, request: Request) -> Response:
        """Create a list from words or a file."""
        owner = signed_in(request)
        body = _read_body(request, partial=False)
        sifted = body.sifted()
        assert sifted is not None
        version = services.create_list(owner, body.validated_data, sifted.entries)
        response = _saved(request, version, sifted, body.guessed_encoding)
        response.status_code, response["Location"] = 201, response.data["url"]
        return response


class OneList(APIView):
    parser_classes = (BoundedJSONParser, MultiPartParser)

    @extend_schema(operation_id="get_list", responses={200: replies.WordListSerializer, 304: None})
    def get(self, request: Request, code: str) -> HttpResponseBase:
        """A list with its words. Send its ETag as If-None-Match to get 304 while it is unchanged."""
        version = access.served_version(code, request.user)
        etag = _etag(request, version)
        response: Any = get_conditional_response(request, etag=etag)
        if response is None:
            words = words_of(version)
            response = Response(replies.list_body(request, version, words))
            if own := access.own_words(request.user, version.word_list, words):
                response.data["vouched"] = [word.text for word in words if fold(word.text) in own]
            refusal = access.is_owner(request.user, version.word_list) and standing_refusal(version.word_list)
            if refusal:
                response.data["reason"] = refusal.reason
            # The fast path counts the downloads that pass through it.
            if request.method == "GET" and not getattr(request, "scope", {}).get("counted"):
                services.count_download(version.word_list, request.user)
        response["ETag"], response["Cache-Control"] = etag, "no-cache"
        patch_vary_headers(response, ["Authorization"])
        return cast(HttpResponseBase, response)

    @extend_schema(
        operation_id="update_list",
        request=BODIES,
        responses=replies.SavedListSerializer,
    )
    def patch(self, request: Request, code: str) -> Response:
        """Change any of a list's fields. `words` replaces the words, keeping grades that you set before.

        Send an ETag as If-Match to get 412 if the list has changed since.
        """
        word_list = access.owned_list(code, signed_in(request))
        based_on = version_required(request, word_list)
        body = _read_body(request, partial=True)
        sifted = body.sifted()
        entries = sifted.entries if sifted else None
        version = services.update_list(word_list, body.validated_data, entries, based_on=based_on)
        return _saved(request, version, sifted, body.guessed_encoding)

    @extend_schema(operation_id="delete_list", responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        """Delete a list and all its versions. If-Match works as it does for a change."""
        word_list = access.owned_list(code, signed_in(request))
        services.delete_list(word_list, based_on=version_required(request, word_list))
        return Response(status=204)


def _search(request: Request, query: dict[str, Any]) -> QuerySet[Version] | catalogue.Found:
    ordering = query.get("ordering", "")
    if query["mine"] or query["favourites"]:
        shelf = (access.own_versions if query["mine"] else access.favourite_versions)(signed_in(request))
        check_filter(filter_of(query), shelf=shelf)
        return catalogue.search_shelf(shelf, filter_of({"age": ADULT_AGE} | query), query["q"], ordering)
    check_filter(filter_of(query))
    return catalogue.search(filter_of(query), query["q"], ordering, author=query.get("author", ""))


def _read_body(request: Request, *, partial: bool) -> ListFieldsSerializer:
    is_file = request.content_type.startswith("multipart/") and "words" not in request.data
    body = (ListFileSerializer if is_file else ListSerializer)(data=request.data, partial=partial)
    body.is_valid(raise_exception=True)
    return body


def _saved(
    request: Request, version: Version, sifted: Sifted | None, guessed_encoding: str | None
) -> Response:
    body: dict[str, Any] = replies.list_body(request, version, words_of(version))
    body["dropped"] = replies.dropped_bodies(sifted.dropped if sifted else [])
    body["guessed_encoding"] = guessed_encoding
    return Response(body, headers={"ETag": _etag(request, version)})


def _etag(request: Request, version: Version) -> str:
    """Only the owner's reply has `vouched`, so a browser must not reuse one after a sign-in or sign-out."""
    vouches = version.unchecked_count and access.is_owner(request.user, version.word_list)
    return etag_of(replies.summary_bodies(request, [version])[0] | ({"vouched": True} if vouches else {}))
