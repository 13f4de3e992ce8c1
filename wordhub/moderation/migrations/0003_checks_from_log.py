"""Works out from the log which stored words moderators approved, and what they cleared or rejected."""

from hashlib import sha256
from typing import Any

from django.db import migrations
from django.db.models import Q

from wordhub.words.cleaning import bare


def parts_of(version: Any) -> set[str]:
    words = {f"word:{bare(row[0])}" for row in version.word_set.rows}
    texts = {f"text:{bare(text)}" for text in (version.title, version.description) if text}
    return (
        words | texts | ({f"cover:{sha256(version.cover.small).hexdigest()}"} if version.cover_id else set())
    )


def read_log(apps: Any, schema_editor: Any) -> None:
    lists = apps.get_model("lists", "WordList").objects
    for pk in list(
        lists.filter(Q(decisions__isnull=False) | ~Q(credits=[])).values_list("pk", flat=True).distinct()
    ):
        word_list = lists.get(pk=pk)
        versions = word_list.versions
        standing = versions.filter(number=word_list.approved_number).first()
        approved_ages: dict[str, int] = {}
        approved, rejected = parts_of(standing) if standing else set(), set()
        for decision in word_list.decisions.order_by("pk"):
            if (version := versions.filter(number=decision.version_number).first()) is None:
                continue
            if decision.cleared_text:
                word_list.cleared_texts = sorted(
                    {*word_list.cleared_texts, version.title, version.description}
                )
            if decision.action == "approve":
                approved_ages |= {row[0]: row[2] for row in version.word_set.rows}
                approved |= parts_of(version)
            elif decision.action == "reject":
                rejected |= parts_of(version) - approved
        word_list.save(update_fields=["cleared_texts"])
        # A text that an approved one holds is approved too.
        texts = [part for part in approved if part.startswith("text:")]
        approved |= {
            part for part in rejected if part.startswith("text:") and any(part[5:] in text for text in texts)
        }
        if rejected - approved:
            apps.get_model("lists", "Rejection").objects.create(
                word_list=word_list, parts=sorted(rejected - approved)
            )

        first = versions.filter(number=1).first() if word_list.credits else None
        copied = {row[0] for row in first.word_set.rows} if first else set()
        for version in versions.filter(number__in=[word_list.newest_number, word_list.approved_number]):
            word_set = version.word_set
            word_set.rows = [
                [
                    *row[:7],
                    False,
                    row[0] in approved_ages and row[2] >= approved_ages[row[0]],
                    row[0] in copied,
                ]
                for row in word_set.rows
            ]
            word_set.save(update_fields=["rows"])


class Migration(migrations.Migration):
    dependencies = [("moderation", "0002_cleared_words_from_log"), ("lists", "0004_checks_and_rejections")]
    operations = [migrations.RunPython(read_log, migrations.RunPython.noop)]
