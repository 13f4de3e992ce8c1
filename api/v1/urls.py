from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.urls import path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

import wordhub.accounts.converters  # noqa: F401
from api.v1.views import community, editors, exports, following, lists, moderation, public, suggestions

# Swagger UI styles its own elements inline and draws its icons from data: addresses.
swagger_policy = csp_update({"style-src": [SELF, UNSAFE_INLINE], "img-src": [SELF, "data:"]})
docs = SpectacularSwaggerSplitView.as_view(
    url_name="api:schema", authentication_classes=(), template_name="site/api_docs.html"
)

app_name = "api"
urlpatterns = [
    path("", RedirectView.as_view(pattern_name="api:docs"), name="root"),
    path("lists/", lists.Lists.as_view(), name="lists"),
    path("lists/<slug:code>/", lists.OneList.as_view(), name="list"),
    path("lists/<slug:code>/export/<slug:target>/", exports.Export.as_view(), name="export"),
    path("lists/<slug:code>/cover/", community.ListCover.as_view(), name="cover"),
    path("lists/<slug:code>/favourite/", community.Favourite.as_view(), name="favourite"),
    path("lists/<slug:code>/rating/", community.Rating.as_view(), name="rating"),
    path("lists/<slug:code>/forks/", community.Forks.as_view(), name="forks"),
    path("lists/<slug:code>/reports/", community.Reports.as_view(), name="reports"),
    path("lists/<slug:code>/suggestions/", suggestions.Suggestions.as_view(), name="suggestions"),
    path(
        "lists/<slug:code>/suggestions/<int:suggestion_id>/",
        suggestions.OneSuggestion.as_view(),
        name="suggestion",
    ),
    path("themes/", public.Themes.as_view(), name="themes"),
    path("lists/<slug:code>/editors/", editors.Editors.as_view(), name="editors"),
    path("lists/<slug:code>/editors/<username:name>/", editors.OneEditor.as_view(), name="editor"),
    path("lists/<slug:code>/invitation/", editors.Invite.as_view(), name="invite"),
    path("invitations/<slug:secret>/", editors.Join.as_view(), name="invitation"),
    path("lists/<slug:code>/handover/", editors.Handover.as_view(), name="handover"),
    path("lists/<slug:code>/follow/", following.FollowList.as_view(), name="follow"),
    path("lists/<slug:code>/new-entries/", following.NewEntries.as_view(), name="new_entries"),
    path("authors/<username:name>/follow/", following.FollowAuthor.as_view(), name="follow_author"),
    path("following/", following.Following.as_view(), name="following"),
    path("following/feed/", following.RenewFeed.as_view(), name="renew_feed"),
    path("words/", public.Words.as_view(), name="words"),
    path("draw/", public.Draw.as_view(), name="draw"),
    path("sync/", public.Sync.as_view(), name="sync"),
    path("inspect/", public.Inspect.as_view(), name="inspect"),
    path("moderation/<slug:code>/", moderation.Moderation.as_view(), name="moderation"),
    path("schema/", SpectacularJSONAPIView.as_view(authentication_classes=()), name="schema"),
    path("docs/", swagger_policy(docs), name="docs"),
]
