from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.v1 import replies
from api.v1.auth import signed_in
from api.v1.requests import Body, Text
from wordhub.lists import access
from wordhub.lists.community import editors
from wordhub.lists.storing.versions import newest
from wordhub.web.links import absolute


class TeamSerializer(serializers.Serializer[Any]):
    owner = serializers.CharField()
    editors = serializers.ListField(child=serializers.CharField())
    offered_to = serializers.CharField(allow_null=True, help_text="The editor who may take the list over.")


class InvitationSerializer(serializers.Serializer[Any]):
    url = serializers.URLField()
    secret = serializers.CharField()
    expires_at = serializers.DateTimeField()


class HeirSerializer(Body):
    name = Text()


class Editors(APIView):
    reads_need_token = True

    @extend_schema(operation_id="get_editors", responses=TeamSerializer)
    def get(self, request: Request, code: str) -> Response:
        """Who may edit a list. For them alone."""
        word_list = access.editable_list(code, signed_in(request))
        people = list(editors.editors_of(word_list))
        heir = next((each.user.username for each in people if each.is_offered_list), None)
        names = [each.user.username for each in people]
        return Response({"owner": word_list.author, "editors": names, "offered_to": heir})


class OneEditor(APIView):
    @extend_schema(operation_id="add_editor", request=None, responses={204: None})
    def put(self, request: Request, code: str, name: str) -> Response:
        """Let a user change the words and details of your list."""
        actor = signed_in(request)
        editors.add_editor(actor, access.owned_list(code, actor), name)
        return Response(status=204)

    @extend_schema(operation_id="remove_editor", responses={204: None})
    def delete(self, request: Request, code: str, name: str) -> Response:
        """Remove an editor, which also withdraws the invitation link. With your own name, leave."""
        actor = signed_in(request)
        editors.remove_editor(actor, access.editable_list(code, actor), name)
        return Response(status=204)


class Invite(APIView):
    @extend_schema(operation_id="invite", request=None, responses=InvitationSerializer)
    def put(self, request: Request, code: str) -> Response:
        """The list's invitation link, made if none is open. Whoever has it can become an editor."""
        actor = signed_in(request)
        link = editors.invite(actor, access.owned_list(code, actor))
        url = absolute(request, link.get_absolute_url())
        return Response({"url": url, "secret": link.secret, "expires_at": link.expires_at.isoformat()})

    @extend_schema(operation_id="withdraw_invitation", responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        actor = signed_in(request)
        editors.withdraw_invitation(actor, access.owned_list(code, actor))
        return Response(status=204)


class Join(APIView):
    @extend_schema(operation_id="accept_invitation", request=None, responses=replies.SummarySerializer)
    def post(self, request: Request, secret: str) -> Response:
        """Become an editor of the list that an invitation is for."""
        word_list = editors.accept_invitation(signed_in(request), secret)
        return Response(replies.summary_bodies(request, [newest(word_list)])[0])


class Handover(APIView):
    @extend_schema(operation_id="offer_list", request=HeirSerializer, responses={204: None})
    def put(self, request: Request, code: str) -> Response:
        """Offer your list to one of its editors. Nothing changes until they accept."""
        word_list = access.owned_list(code, actor := signed_in(request))
        editors.offer_list(actor, word_list, HeirSerializer.read(request)["name"])
        return Response(status=204)

    @extend_schema(operation_id="accept_list", request=None, responses={204: None})
    def post(self, request: Request, code: str) -> Response:
        """Take over a list that is offered to you. Its former owner stays as an editor."""
        actor = signed_in(request)
        editors.accept_list(actor, access.editable_list(code, actor))
        return Response(status=204)

    @extend_schema(operation_id="end_offer", responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        """Withdraw your offer, or decline one."""
        actor = signed_in(request)
        editors.end_offer(actor, access.editable_list(code, actor))
        return Response(status=204)
