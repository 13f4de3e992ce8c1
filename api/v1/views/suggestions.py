from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.v1 import replies, requests
from api.v1.auth import signed_in
from api.v1.queries import Query
from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.community import deciding, suggestions
from wordhub.lists.community.proposals import Outcome
from wordhub.lists.models import Suggestion, Version
from wordhub.web.links import absolute
from wordhub.words.entries import Entry
from wordhub.words.messages import gettext_noop

PAGE_SIZE = 100
DECISIONS = {"accept": Suggestion.Status.ACCEPTED, "decline": Suggestion.Status.DECLINED}
_OFFERED = {
    **requests.WORD_OBJECT,
    "properties": {**requests.WORD_OBJECT["properties"], "replaces": {"type": "string"}},
}
EXAMPLE = OpenApiExample(
    "A new word, a hint and a spelling",
    {"words": ["goat", {"text": "cow", "hint": "It moos"}, {"text": "plough", "replaces": "plow"}]},
    request_only=True,
)


@extend_schema_field({"type": "array", "minItems": 1, "items": {"oneOf": [{"type": "string"}, _OFFERED]}})
class OfferedWordsField(requests.WordsField):
    def to_internal_value(self, data: Any) -> list[Entry]:
        entries = super().to_internal_value(data)
        for item in data:
            if isinstance(item, dict) and "replaces" in item:
                requests.Text().run_validation(item["replaces"])
        return entries


class OfferSerializer(requests.Body):
    words = OfferedWordsField(help_text="One that the list has is corrected in the fields that you send.")
    note = requests.Text(max_length=suggestions.MAX_NOTE_LENGTH, required=False, allow_blank=True)


class SuggestionDecisionSerializer(requests.Body):
    decision = serializers.ChoiceField(list(DECISIONS))
    version = serializers.IntegerField(required=False, help_text="The newest version, to accept a stale one.")


class SuggestionSwitchSerializer(requests.Body):
    enabled = requests.Switch()


class SuggestionsQuery(Query):
    age = None  # type: ignore[assignment]
    status = serializers.ChoiceField(
        Suggestion.Status.values, required=False, help_text="For editors, `waiting` if left out."
    )
    page = serializers.IntegerField(min_value=1, max_value=10**6, default=1)


class OutcomeSerializer(serializers.Serializer[Any]):
    before = replies.FlaggedWordSerializer(allow_null=True)
    after = replies.FlaggedWordSerializer()
    stale = serializers.BooleanField(help_text="The list has changed in what this corrects.")
    lowers_age = serializers.BooleanField(help_text="Below the entry's present age, or its estimate.")


class SuggestionSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    author = serializers.CharField()
    status = serializers.ChoiceField(Suggestion.Status.values)
    created_at = serializers.DateTimeField()
    note = serializers.CharField()
    words = serializers.ListField(
        child=serializers.DictField(), help_text="As offered, less what was dropped."
    )
    version = serializers.IntegerField(allow_null=True, help_text="For editors: the version that it made.")
    changes = OutcomeSerializer(many=True, required=False, help_text="For editors, while it waits.")
    dropped = replies.DroppedSerializer(many=True, required=False, help_text="When it is offered.")


class SuggestionPageSerializer(SuggestionSwitchSerializer):
    results = SuggestionSerializer(many=True)
    next = serializers.CharField(allow_null=True)


class Suggestions(APIView):
    reads_need_token = True

    @extend_schema(
        operation_id="list_suggestions",
        parameters=SuggestionsQuery.parameters(),
        responses=SuggestionPageSerializer,
    )
    def get(self, request: Request, code: str) -> Response:
        """A list's suggestions, oldest first. Whoever is not its editor gets only their own."""
        version = access.served_version(code, user := signed_in(request))
        query = SuggestionsQuery.read(request)
        visible = access.visible_suggestions(user, version.word_list).order_by("pk")
        usual = Suggestion.Status.WAITING if access.may_edit(user, version.word_list) else None
        if status := query.get("status", usual):
            visible = visible.filter(status=status)
        start = (query["page"] - 1) * PAGE_SIZE
        found = list(visible[start : start + PAGE_SIZE + 1])
        following = request.query_params.copy()
        following["page"] = str(query["page"] + 1)
        next_url = absolute(request, f"{request.path}?{following.urlencode()}")
        return Response(
            {
                "enabled": access.takes_suggestions(version.word_list),
                "results": _bodies(user, version, found[:PAGE_SIZE]),
                "next": next_url if len(found) > PAGE_SIZE else None,
            }
        )

    @extend_schema(
        operation_id="suggest",
        request=OfferSerializer,
        examples=[EXAMPLE],
        responses={201: SuggestionSerializer},
    )
    def post(self, request: Request, code: str) -> Response:
        """Offer new entries or corrections. The same offer again gives the same `id` while it waits."""
        version = access.served_version(code, user := signed_in(request))
        access.require_suggester(user, version.word_list)
        offer = OfferSerializer.read(request)
        objects = (item for item in request.data["words"] if isinstance(item, dict))  # type: ignore[call-overload]
        replaces = {item["text"]: item["replaces"] for item in objects if "replaces" in item}
        made, dropped = suggestions.suggest(
            user, version.word_list, offer["words"], note=offer.get("note", ""), replaces=replaces
        )
        body = _bodies(user, version, [made])[0] | {"dropped": [each.as_json(_) for each in dropped]}
        return Response(
            body, status=201, headers={"Location": absolute(request, f"{request.path}{made.pk}/")}
        )

    @extend_schema(
        operation_id="switch_suggestions", request=SuggestionSwitchSerializer, responses={204: None}
    )
    def patch(self, request: Request, code: str) -> Response:
        """The owner turns suggestions on or off."""
        word_list = access.owned_list(code, user := signed_in(request))
        suggestions.set_taking(user, word_list, wanted=SuggestionSwitchSerializer.read(request)["enabled"])
        return Response(status=204)


class OneSuggestion(APIView):
    reads_need_token = True

    @extend_schema(operation_id="get_suggestion", responses=SuggestionSerializer)
    def get(self, request: Request, code: str, suggestion_id: int) -> Response:
        version = access.served_version(code, user := signed_in(request))
        return Response(_bodies(user, version, [_find(user, code, suggestion_id)])[0])

    @extend_schema(
        operation_id="decide_suggestion", request=SuggestionDecisionSerializer, responses=SuggestionSerializer
    )
    def post(self, request: Request, code: str, suggestion_id: int) -> Response:
        """An editor accepts or declines. The same decision again changes nothing; the other one gets 409."""
        word_list = access.editable_list(code, user := signed_in(request))
        ids, asked = [_find(user, code, suggestion_id).pk], SuggestionDecisionSerializer.read(request)
        if asked["decision"] == "accept":
            accepted = deciding.accept(user, word_list, ids, overwriting=asked.get("version"))
            if accepted.refusals:
                raise suggestions.SettledError(accepted.refusals[0])
        else:
            deciding.decline(user, word_list, ids)
        decided = _find(user, code, suggestion_id)
        if decided.status != DECISIONS[asked["decision"]]:
            raise suggestions.SettledError(gettext_noop("That suggestion has been decided already."))
        return Response(_bodies(user, access.served_version(code, user), [decided])[0])

    @extend_schema(operation_id="withdraw_suggestion", responses={204: None})
    def delete(self, request: Request, code: str, suggestion_id: int) -> Response:
        """Take back your own suggestion while it waits."""
        suggestions.withdraw(user := signed_in(request), _find(user, code, suggestion_id))
        return Response(status=204)


def _find(user: User, code: str, suggestion_id: int) -> Suggestion:
    word_list = access.served_version(code, user).word_list
    return get_object_or_404(access.visible_suggestions(user, word_list), pk=suggestion_id)


def _bodies(user: User, version: Version, found: list[Suggestion]) -> list[dict[str, Any]]:
    may_edit = access.may_edit(user, version.word_list)
    bodies = {
        each.pk: {
            "id": each.pk,
            "author": each.author.username,
            "status": each.status,
            "created_at": each.created_at.isoformat(),
            "note": each.note,
            "words": [proposal.as_json() for proposal in suggestions.proposals_of(each)],
            "version": each.version_number if may_edit else None,
        }
        for each in found
    }
    if may_edit:
        waiting = [each for each in found if each.status == Suggestion.Status.WAITING]
        for preview in deciding.previews(user, version, waiting):
            bodies[preview.suggestion.pk]["changes"] = list(map(_outcome_body, preview.outcomes))
    return list(bodies.values())


def _outcome_body(outcome: Outcome) -> dict[str, Any]:
    return {
        "before": outcome.before and replies.flagged_word_body(outcome.before),
        "after": replies.flagged_word_body(outcome.after),
        "stale": outcome.is_stale or outcome.is_taken,
        "lowers_age": outcome.lowers_age,
    }
