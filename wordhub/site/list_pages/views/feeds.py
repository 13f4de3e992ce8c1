"""Atom feeds. Each shows what a visitor is served, whoever asks."""

from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.syndication.views import Feed
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import translation
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import gettext as _
from django.views.decorators.http import conditional_page, require_safe

from wordhub.lists import access
from wordhub.lists.community import following
from wordhub.lists.community.following import News
from wordhub.lists.models import PersonalFeed, Update
from wordhub.web.links import absolute


@dataclass
class NewsFeed(Feed):  # type: ignore[type-arg]
    request: HttpRequest
    title: str
    path: str
    updates: QuerySet[Update]

    feed_type = Atom1Feed
    description_template = "lists/feed_entry.html"

    def link(self) -> str:
        return absolute(self.request, self.path)

    def feed_url(self) -> str:
        return absolute(self.request, self.request.get_full_path())

    def items(self) -> list[News]:
        return following.news_of(self.updates)

    def item_title(self, item: News) -> str:
        return item.version.title

    def item_link(self, item: News) -> str:
        return absolute(self.request, item.version.word_list.get_absolute_url())

    def item_guid(self, item: News) -> str:
        return f"{self.item_link(item)}#version-{item.update.number}"

    def item_author_name(self, item: News) -> str:
        return item.version.word_list.author

    def item_updateddate(self, item: News) -> datetime:
        return item.update.created_at


@require_safe
@conditional_page
def of_list(request: HttpRequest, code: str) -> HttpResponse:
    version = access.served_version(code, AnonymousUser())
    word_list = version.word_list
    return _reply(request, version.title, word_list.get_absolute_url(), following.list_updates(word_list))


@require_safe
@conditional_page
def of_author(request: HttpRequest, name: str) -> HttpResponse:
    author = following.author_named(name)
    path = reverse("lists:author", args=[author.username])
    return _reply(request, author.username, path, following.author_updates(author))


@require_safe
@conditional_page
def personal(request: HttpRequest, secret: str) -> HttpResponse:
    user = get_object_or_404(PersonalFeed, secret=secret, user__is_active=True).user
    return _reply(request, None, reverse("lists:following"), following.followed_updates(user))


def _reply(request: HttpRequest, title: str | None, path: str, updates: QuerySet[Update]) -> HttpResponse:
    """The address names the language, since feed readers do not."""
    language = request.GET.get("language", "")
    with translation.override(language if language in dict(settings.LANGUAGES) else request.LANGUAGE_CODE):
        response = NewsFeed(request, f"{title or _('Following')} · WordHub", path, updates)(request)
    # A word or an entry can be withdrawn without any date moving, so only the ETag may say "unchanged".
    del response["Last-Modified"]
    response["Cache-Control"], response["X-Robots-Tag"] = "private, no-cache", "noindex"
    return response
