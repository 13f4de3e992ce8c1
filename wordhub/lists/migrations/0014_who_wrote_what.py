"""Until lists had editors, their owners wrote them and only moderators or the hub saved anything else."""

import json
import zlib
from typing import Any

from django.db import migrations
from django.db.models import F, Q


def fill(apps: Any, schema_editor: Any) -> None:
    lists, sets, versions, origins, updates = (
        apps.get_model("lists", name).objects
        for name in ("WordList", "WordSet", "Version", "Origin", "Update")
    )
    owned = versions.filter(word_list__owner__isnull=False)
    owned.filter(Q(editor=None) | ~Q(editor=F("word_list__owner"))).update(is_reissue=True)
    for pk in list(lists.exclude(owner=None).values_list("pk", flat=True)):
        word_list = lists.get(pk=pk)
        owner = word_list.owner_id
        for set_id in list(sets.filter(word_list=pk).values_list("pk", flat=True)):
            marks = json.loads(zlib.decompress(sets.values_list("marks", flat=True).get(pk=set_id)))
            signed = [[*mark[:4], 0 if mark[2] else owner] for mark in marks]
            sets.filter(pk=set_id).update(
                marks=zlib.compress(json.dumps(signed, separators=(",", ":")).encode())
            )
        if word_list.approved_number != word_list.newest_number:
            lists.filter(pk=pk).update(unreviewed_editors=[owner])
        # Later credits may be the source's own sources, whose words it may have dropped on purpose.
        if word_list.credits and (source := lists.filter(code=word_list.credits[0]["code"] or "").first()):
            origins.create(copy_id=pk, source=source, copier_id=owner)
        approved = versions.filter(word_list=pk, number=word_list.approved_number or 0).first()
        if approved and word_list.published_at:
            updates.create(
                word_list_id=pk,
                number=approved.number,
                in_catalogue=True,
                is_debut=True,
                added=approved.word_count,
                created_at=word_list.published_at,
            )


class Migration(migrations.Migration):
    dependencies = [("lists", "0013_editors_and_following")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
