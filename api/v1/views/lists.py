from typing import Any, cast

from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.v1 import replies
from api.v1.auth import signed_in
from api.v1.downloads import CACHING, Download
from api.v1.etags import version_required
from api.v1.parsers import BoundedJSONParser
from api.v1.queries import CatalogueQuery, filter_of
from api.v1.requests import ListFileSerializer, ListSerializer, unknown_keys
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.finding import catalogue, loading
from wordhub.lists.finding.filter_checks import check_filter
from wordhub.lists.models import Version
from wordhub.lists.storing.versions import words_of
from wordhub.web.compression import takes_gzip
from wordhub.web.held import held
from wordhub.web.links import absolute
from wordhub.words.entries import Entry
from wordhub.words.limits import MAX_FILE_BYTES
from wordhub.words.reading import Choices, read_file
from wordhub.words.sifting import sift
from wordhub.words.terms import ADULT_AGE

Json = dict[str, Any]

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
        actor = signed_in(request)
        fields, entries, remarks = _read_list(request, partial=False)
        response = _saved(request, services.create_list(actor, fields, entries or []), remarks)
        response.status_code, response["Location"] = 201, response.data["url"]
        return response


class OneList(APIView):
    parser_classes = (BoundedJSONParser, MultiPartParser)

    @extend_schema(operation_id="get_list", responses={200: replies.WordListSerializer, 304: None})
    def get(self, request: Request, code: str) -> HttpResponseBase:
        """A list with its words. Send its ETag as If-None-Match to get 304 while it is unchanged."""
        moment = held.moment
        download = _download(request, access.served_version(code, request.user))
        is_packed = takes_gzip(request)
        if "If-Match" in request.headers:  # The tag of a compressed copy names the same list.
            request.META["HTTP_IF_MATCH"] = request.headers["If-Match"].replace("W/", "")
        response = get_conditional_response(request, etag=download.etag)
        if response is None:
            reply = download.reply(moment)
            response = HttpResponse(reply.packed if is_packed else reply.body, "application/json")
            if is_packed:
                response["Content-Encoding"] = "gzip"
            if request.method == "GET":
                services.count_download(download.version.word_list, request.user)
        for name, value in (*CACHING, ("ETag", "W/" * is_packed + download.etag)):
            response[name] = value
        return response

    @extend_schema(
        operation_id="update_list",
        request=BODIES,
        responses=replies.SavedListSerializer,
    )
    def patch(self, request: Request, code: str) -> Response:
        """Change any of a list's fields. `words` replaces the words, keeping grades that you set before.

        Send an ETag as If-Match to get 412 if the list has changed since.
        """
        word_list = access.editable_list(code, actor := signed_in(request))
        based_on = version_required(request, word_list)
        fields, entries, remarks = _read_list(request, partial=True)
        version = services.update_list(actor, word_list, fields, entries, based_on=based_on)
        return _saved(request, version, remarks)

    @extend_schema(operation_id="delete_list", responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        """Delete a list and all its versions. If-Match works as it does for a change."""
        word_list = access.owned_list(code, actor := signed_in(request))
        services.delete_list(actor, word_list, based_on=version_required(request, word_list))
        return Response(status=204)


def _search(request: Request, query: Json) -> QuerySet[Version] | catalogue.Results:
    ordering = query.get("ordering", "")
    if query["mine"] or query["favourites"]:
        among = (access.editable_versions if query["mine"] else access.favourite_versions)(signed_in(request))
        check_filter(filter_of(query), among=among)
        return catalogue.search_among(among, filter_of({"age": ADULT_AGE} | query), query["q"], ordering)
    check_filter(filter_of(query))
    author = query.get("author", "")
    return catalogue.search(filter_of(query), query["q"], ordering, author=author, load=loading.in_full)


def _read_list(request: Request, *, partial: bool) -> tuple[Json, list[Entry] | None, Json]:
    """The fields, the words if any were sent, and what the reply says of how they were read."""
    is_file = request.content_type.startswith("multipart/") and "words" not in request.data
    fields = (ListFileSerializer if is_file else ListSerializer).read(request, partial=partial)
    entries, dropped, guess = None, [], None
    mapping: Json = {"unused_columns": []}
    if "file" in fields:
        data = fields["file"].read(MAX_FILE_BYTES + 1)
        reading = read_file(data, Choices.named_in(fields))
        entries, dropped, guess = reading.entries, reading.dropped, reading.guessed_encoding
        mapping = reading.mapping()
    elif "words" in fields:
        sifted = sift(fields["words"])
        entries, dropped = sifted.entries, sifted.dropped
        mapping = {"unused_columns": unknown_keys(cast(Json, request.data)["words"])}
    return fields, entries, {"dropped": replies.dropped_bodies(dropped), "guessed_encoding": guess, **mapping}


def _saved(request: Request, version: Version, remarks: Json) -> Response:
    body = replies.list_body(request, version, words_of(version)) | remarks
    return Response(body, headers={"ETag": _download(request, version).etag})


def _download(request: Request, version: Version) -> Download:
    return Download(version, request.user, absolute(request, "/").removesuffix("/"))
