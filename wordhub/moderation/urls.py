from django.urls import path

import wordhub.accounts.converters  # noqa: F401  (registers <username:…>)
from wordhub.moderation.views import authors, moderators, themes

app_name = "moderation"
urlpatterns = [
    path("lists/<slug:code>/report/", authors.report, name="report"),
    path("notices/", authors.inbox, name="notices"),
    path("notices/<int:decision_id>/appeal/", authors.appeal, name="appeal"),
    path("moderation/", moderators.queue, name="queue"),
    path("moderation/log/", moderators.log, name="log"),
    path("moderation/themes/", themes.themes, name="themes"),
    path("moderation/authors/<username:name>/", moderators.review_author, name="author"),
    path("moderation/<slug:code>/", moderators.review_list, name="review"),
]
