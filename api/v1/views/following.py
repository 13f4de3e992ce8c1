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
from wordhub.lists.community import following, origins
from wordhub.web.links import absolute
from wordhub.words.limits import MAX_WORDS


class UpdateSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(source="version.word_list.code")
    title = serializers.CharField(source="version.title")
    version = serializers.IntegerField(source="update.number")
    at = serializers.DateTimeField(source="update.created_at")
    new = serializers.BooleanField(source="update.is_debut", help_text="It joined the catalogue.")
    added = serializers.IntegerField(source="update.added")
    changed = serializers.IntegerField(source="update.changed")
    removed = serializers.IntegerField(source="update.removed")
    sample = serializers.ListField(source="update.sample", child=serializers.CharField())


class FeedSerializer(serializers.Serializer[Any]):
    feed = serializers.URLField(allow_null=True, help_text="The secret address of your Atom feed.")


class FollowingSerializer(FeedSerializer):
    lists = replies.SummarySerializer(many=True)
    authors = serializers.ListField(child=serializers.CharField())
    updates = UpdateSerializer(many=True)


class SourceSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    title = serializers.CharField()
    words = replies.WordSerializer(many=True)


class NewEntriesSerializer(serializers.Serializer[Any]):
    sources = SourceSerializer(many=True)


class TakeSerializer(Body):
    take = serializers.ListField(
        child=Text(), max_length=MAX_WORDS, required=False, help_text="All, if left out."
    )
    decline = serializers.ListField(child=Text(), max_length=MAX_WORDS, required=False)


class TakenSerializer(serializers.Serializer[Any]):
    taken = serializers.IntegerField()


class Following(APIView):
    reads_need_token = True

    @extend_schema(operation_id="get_following", responses=FollowingSerializer)
    def get(self, request: Request) -> Response:
        """What you follow, and its last 50 updates."""
        feed = following.feed_of(user := signed_in(request))
        body = {
            "feed": feed and absolute(request, feed.get_absolute_url()),
            "lists": following.followed_versions(user),
            "authors": [author.username for author in following.followed_authors(user)],
            "updates": following.news_of(following.followed_updates(user)),
        }
        return Response(FollowingSerializer(body, context={"request": request}).data)


class RenewFeed(APIView):
    @extend_schema(operation_id="renew_feed", request=None, responses=FeedSerializer)
    def post(self, request: Request) -> Response:
        """Give your Atom feed a new address. The old one stops working."""
        return Response(
            {"feed": absolute(request, following.renew_feed(signed_in(request)).get_absolute_url())}
        )


class FollowList(APIView):
    @extend_schema(operation_id="follow_list", request=None, responses={204: None})
    def put(self, request: Request, code: str) -> Response:
        following.follow_list(signed_in(request), code, wanted=True)
        return Response(status=204)

    @extend_schema(operation_id="unfollow_list", responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        following.follow_list(signed_in(request), code, wanted=False)
        return Response(status=204)


class FollowAuthor(APIView):
    @extend_schema(operation_id="follow_author", request=None, responses={204: None})
    def put(self, request: Request, name: str) -> Response:
        """Follow all that someone has in the catalogue."""
        following.follow_author(signed_in(request), name, wanted=True)
        return Response(status=204)

    @extend_schema(operation_id="unfollow_author", responses={204: None})
    def delete(self, request: Request, name: str) -> Response:
        following.follow_author(signed_in(request), name, wanted=False)
        return Response(status=204)


class NewEntries(APIView):
    reads_need_token = True

    @extend_schema(operation_id="get_new_entries", responses=NewEntriesSerializer)
    def get(self, request: Request, code: str) -> Response:
        """The entries that a copy's sources have gained, and that it has never held or declined."""
        actor = signed_in(request)
        sources = [
            {
                "code": offer.version.word_list.code,
                "title": offer.version.title,
                "words": [word.as_json() for word in offer.content.words],
            }
            for offer in origins.offers(actor, access.editable_list(code, actor))
        ]
        return Response({"sources": sources})

    @extend_schema(operation_id="take_new_entries", request=TakeSerializer, responses=TakenSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Take new entries by their texts. Those in `decline` are not offered again."""
        copy = access.editable_list(code, actor := signed_in(request))
        body = TakeSerializer.read(request)
        return Response({"taken": origins.take(actor, copy, body.get("take"), body.get("decline", ()))})
