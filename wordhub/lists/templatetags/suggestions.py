"""Suggestions on pages that are about something else."""

from django import template
from django.urls import reverse

from wordhub.lists import access
from wordhub.lists.community import suggestions
from wordhub.lists.models import Suggestion, Version, WordList

register = template.Library()
register.filter("suggesters", suggestions.credited)


@register.filter
def waiting_suggestions(word_list: WordList) -> int:
    return suggestions.waiting(word_list).count()


@register.filter
def suggested_texts(suggestion: Suggestion) -> str:
    return ", ".join(each.entry.text for each in suggestions.proposals_of(suggestion) if not each.is_left_out)


@register.simple_tag
def suggesting_address(viewer: access.Viewer, word_list: WordList) -> str:
    """Empty for those who can edit instead, and where none are taken."""
    if access.takes_suggestions(word_list) and not access.may_edit(viewer, word_list):
        return reverse("lists:suggest", args=[word_list.code])
    return ""


@register.simple_tag
def suggesters_of_step(viewer: access.Viewer, step: Version) -> list[str]:
    """To outsiders, a step of the history stands for all the versions since the last approved one."""
    if access.may_edit(viewer, step.word_list):
        return suggestions.credited(step, after=step.number - 1)
    earlier = (number for number in step.word_list.public_numbers if number < step.number)
    return suggestions.credited(step, after=max(earlier, default=0))
