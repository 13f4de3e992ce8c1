from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.v1 import replies
from api.v1.auth import signed_in
from api.v1.requests import RulingSerializer
from wordhub.lists import access
from wordhub.lists.storing.versions import newest
from wordhub.moderation.amendments import Ruling
from wordhub.moderation.review import review_of
from wordhub.moderation.routine import routine_edit
from wordhub.moderation.services import decide


class Moderation(APIView):
    reads_need_token = True

    @extend_schema(operation_id="get_review", responses=replies.ReviewSerializer)
    def get(self, request: Request, code: str) -> Response:
        """For moderators: a list's newest version, with its flags and what changed."""
        word_list = access.moderated_list(code, signed_in(request))
        review = review_of(word_list)
        review.mark_shown()
        difference = review.difference
        return Response(
            replies.summary_bodies(request, [review.version])[0]
            | {
                "waiting": word_list.waiting_since is not None,
                "served_version": access.outsiders_number(word_list),
                "words": list(map(replies.flagged_word_body, review.content.words)),
                "flags": list(map(replies.flagged_word_body, review.flagged)),
                "text_flagged": review.content.text_floor > 0,
                "reports": replies.OpenReportSerializer(review.reports, many=True).data,
                "appeals": [appeal.text for appeal in review.appeals],
                "saved_by": review.saved_by,
                "last_appeal": review.last_appeal,
                "routine": routine_edit(review.version) is not None,
                "changes": {
                    "added": [word.text for word in difference.added],
                    "removed": [word.text for word in difference.removed],
                    "regraded": [now.text for _was, now in difference.changed],
                    "details": list(difference.fields),
                },
            }
        )

    @extend_schema(operation_id="decide", request=RulingSerializer, responses=replies.SummarySerializer)
    def post(self, request: Request, code: str) -> Response:
        """For moderators: decide on a list. 409 if `version` is not the one that is waiting."""
        moderator = signed_in(request)
        word_list = access.moderated_list(code, moderator)
        decide(word_list, moderator, Ruling(**RulingSerializer.read(request)))
        word_list.refresh_from_db()
        return Response(replies.summary_bodies(request, [newest(word_list)])[0])
