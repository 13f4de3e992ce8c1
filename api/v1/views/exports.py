from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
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
FILES = {(200, "text/plain"): str, (200, "text/csv"): str, (200, "application/json"): dict}


class Export(APIView):
    @extend_schema(operation_id="export", parameters=[FORMAT, *ExportQuery.parameters()], responses=FILES)
    def get(self, request: Request, code: str, target: str) -> HttpResponse:
        """A list as a file for another game.

        `Words-Withheld` counts the words that nobody has checked and `Words-Left-Out` those that the target
        cannot take. `Words-Needed` is present when fewer remain than it needs.
        """
        version, query = access.served_version(code, request.user), ExportQuery.read(request)
        if target not in TARGETS:
            raise NotFound(_("The formats are: %(formats)s.") % {"formats": ", ".join(TARGETS)})
        kind = TARGETS[target]
        audience = filter_of(query | {"lists": [code]}).audience
        chosen = exporting.chosen_words(version, request.user, audience, set(query.get("vouch", ())))
        result = exporting.export(version, target, chosen.served)
        name = f"{exporting.file_stem(version)}.{kind.extension}"
        response = HttpResponse(result.text, content_type=f"{kind.media_type}; charset=utf-8")
        response["Content-Disposition"] = content_disposition_header(True, name) or ""
        response["Cache-Control"], response["Words-Left-Out"] = "private, no-cache", len(result.left_out)
        response["Words-Withheld"] = len(chosen.withheld)
        if result.count < kind.fewest:
            response["Words-Needed"] = kind.fewest
        if request.method == "GET":
            services.count_download(version.word_list, request.user)
        return response
