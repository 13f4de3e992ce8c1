from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.views import APIView

from api.v1.queries import ExportQuery, filter_of
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.finding import exporting
from wordhub.words.exports import TARGETS

FORMAT = OpenApiParameter("target", str, OpenApiParameter.PATH, enum=list(TARGETS))
FILES = {
    (200, "text/plain"): str,
    (200, "text/csv"): str,
    (200, "application/json"): dict,
    **{(200, TARGETS[name].media_type): OpenApiTypes.BINARY for name in ("xlsx", "apkg")},
}


class Export(APIView):
    @extend_schema(operation_id="export", parameters=[FORMAT, *ExportQuery.parameters()], responses=FILES)
    def get(self, request: Request, code: str, target: str) -> HttpResponse:
        """A list as a file for another game.

        `Words-Withheld` counts the words that nobody has checked and `Words-Left-Out` those that the target
        cannot take. `Words-Needed` is present when fewer remain than it needs. `Fields-Withheld` counts the
        unchecked fields of the words served. Where a target needs hints, `Hints-Added` counts those from the
        lexicon and `Hints-Missing` the words still without one.
        """
        version, query = access.served_version(code, request.user), ExportQuery.read(request)
        if target not in TARGETS:
            raise NotFound(_("The formats are: %(formats)s.") % {"formats": ", ".join(TARGETS)})
        audience = filter_of(query | {"lists": [code]}).audience
        handout = exporting.handout_of(version, request.user, audience, set(query.get("vouch", ())))
        response = exporting.download(handout, target)
        if request.method == "GET":
            services.count_download(version.word_list, request.user)
        return response
