"""What someone edits and follows, for the archive of their own data."""

import json

from wordhub.accounts.models import User
from wordhub.lists.models import Editor


def ties_of(user: User) -> str:
    """As JSON, or empty if they have none."""
    editors = Editor.objects.filter(word_list__owner=user).values_list("word_list__code", "user__username")
    ties = {
        "edits": list(user.editorships.values_list("word_list__code", flat=True)),
        "editors": [{"list": code, "name": name} for code, name in editors],
        "follows_lists": list(user.follows.filter(author=None).values_list("word_list__code", flat=True)),
        "follows_authors": list(
            user.follows.filter(word_list=None).values_list("author__username", flat=True)
        ),
    }
    return json.dumps(ties, ensure_ascii=False, indent=2) if any(ties.values()) else ""
