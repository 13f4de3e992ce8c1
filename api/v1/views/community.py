from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.v1 import replies, requests
from api.v1.auth import signed_in
from wordhub.accounts.rates import visitor
from wordhub.lists import access
from wordhub.lists.community import reactions
from wordhub.lists.community.forks import fork_lists
from wordhub.lists.editing.covers import remove_cover, upload_cover
from wordhub.lists.editing.thumbnails import DAMAGED, MAX_COVER_BYTES
from wordhub.lists.models import Cover
from wordhub.lists.storing.versions import words_of
from wordhub.moderation.reports import report_list
from wordhub.words.messages import RefusalError


class Rating(APIView):
    @extend_schema(operation_id="get_rating", responses=replies.ReactionsSerializer)
    def get(self, request: Request, code: str) -> Response:
        """A list's rating and downloads, with your own stars and whether it is your favourite."""
        word_list = access.served_version(code, request.user).word_list
        return Response(reactions.reactions_of(word_list, request.user.pk))

    @extend_schema(
        operation_id="rate", request=requests.StarsSerializer, responses=replies.ReactionsSerializer
    )
    def put(self, request: Request, code: str) -> Response:
        """Give someone else's list 1 to 5 stars, replacing any that you gave before."""
        user = signed_in(request)
        word_list = access.served_version(code, user).word_list
        rated = reactions.set_rating(user, word_list, requests.StarsSerializer.read(request)["stars"])
        return Response(reactions.reactions_of(rated, user.pk))

    @extend_schema(operation_id="withdraw_rating", responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        user = signed_in(request)
        reactions.set_rating(user, access.served_version(code, user).word_list, None)
        return Response(status=204)


class Favourite(APIView):
    @extend_schema(operation_id="add_favourite", request=None, responses={204: None})
    def put(self, request: Request, code: str) -> Response:
        """Keep a list among your favourites, which `lists/?favourites=true` returns."""
        return self._set(request, code, wanted=True)

    @extend_schema(operation_id="remove_favourite", responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        return self._set(request, code, wanted=False)

    def _set(self, request: Request, code: str, *, wanted: bool) -> Response:
        user = signed_in(request)
        reactions.set_favourite(user, access.served_version(code, user).word_list, wanted)
        return Response(status=204)


class Forks(APIView):
    @extend_schema(
        operation_id="fork", request=requests.ForkSerializer, responses={201: replies.WordListSerializer}
    )
    def post(self, request: Request, code: str) -> Response:
        """Copy a list, and any others in `merge`, into a private list of yours, with credit and licence."""
        actor, fork = signed_in(request), requests.ForkSerializer.read(request)
        version = fork_lists(actor, [code, *fork.get("merge", [])], fork.get("title", ""))
        body = replies.list_body(request, version, words_of(version))
        return Response(body, status=201, headers={"Location": body["url"]})


class Reports(APIView):
    writes_need_token = False

    @extend_schema(operation_id="report", request=requests.ReportSerializer, responses={202: None})
    def post(self, request: Request, code: str) -> Response:
        """Report a list, or one of its words, to the moderators. Needs no account."""
        version = access.served_version(code, request.user)
        report_list(version, visitor(request), **requests.ReportSerializer.read(request))
        return Response(status=202)


class ListCover(APIView):
    parser_classes = (MultiPartParser,)

    @extend_schema(operation_id="upload_cover", request=requests.CoverSerializer, responses={202: None})
    def put(self, request: Request, code: str) -> Response:
        """Upload a JPEG, PNG, WebP or HEIC. It becomes a new version's `cover` once it is rendered."""
        word_list = access.editable_list(code, actor := signed_in(request))
        picture = requests.CoverSerializer.read(request)["file"]
        if upload_cover(actor, word_list, picture.read(MAX_COVER_BYTES + 1)).state == Cover.State.FAILED:
            raise RefusalError(DAMAGED)
        return Response(status=202)

    @extend_schema(operation_id="remove_cover", responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        actor = signed_in(request)
        remove_cover(actor, access.editable_list(code, actor))
        return Response(status=204)
