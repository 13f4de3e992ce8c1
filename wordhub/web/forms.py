from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm, ValidationError
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext

from wordhub.words.messages import RefusalError


class Renderer(TemplatesSetting):
    form_template_name = "site/form.html"
    field_template_name = "site/field.html"


@contextmanager
def refusals_shown_on(form: BaseForm) -> Iterator[None]:
    """What a service refuses ends the block, and becomes the form's errors."""
    try:
        yield
    except ValidationError as error:
        form.add_error(None, error)
    except RefusalError as refusal:
        form.add_error(None, refusal.translated(gettext))
