"""What lists are about."""

from collections.abc import Iterable

from django.db import models
from django.db.models.functions import Coalesce
from django.utils.translation import get_language


class CurrentThemes(models.Manager["Theme"]):
    def get_queryset(self) -> models.QuerySet["Theme"]:
        return super().get_queryset().filter(is_retired=False)

    def named(self, slugs: Iterable[str]) -> models.QuerySet["Theme"]:
        """A slug that was changed or merged names its successor, and a deleted one nothing."""
        asked = Theme.with_retired.filter(slug__in=list(slugs))
        return self.filter(
            pk__in=asked.values(current=Coalesce("successor", "pk", output_field=models.BigIntegerField()))
        )


class Theme(models.Model):
    slug = models.SlugField(max_length=40, unique=True)
    names = models.JSONField(default=dict)  # by language code
    # A retired one stays for old versions and clients' filters, and so that no start adds it again.
    is_retired = models.BooleanField(default=False)
    successor = models.ForeignKey("self", models.SET_NULL, null=True, related_name="predecessors")
    first_slug = models.CharField(max_length=40, blank=True)  # if it has changed

    with_retired = models.Manager["Theme"]()
    objects = CurrentThemes()

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.name_in(get_language())

    def name_in(self, language: str | None) -> str:
        return str(self.names.get(language) or self.names["en"])

    @property
    def subject(self) -> str:
        """The slug by which pictures and the lexicon know it."""
        return self.first_slug or self.slug
