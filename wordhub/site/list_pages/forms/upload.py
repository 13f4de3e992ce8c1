from typing import Any

from django import forms
from django.conf import global_settings
from django.utils.translation import gettext_lazy as _

from wordhub.lists.finding.forms import list_age_field, theme_choices
from wordhub.lists.labels import language_choices
from wordhub.lists.models import MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH, Version, Visibility
from wordhub.lists.storing.content import DEFAULT_LICENSE
from wordhub.words.languages import WORDLISTS
from wordhub.words.limits import MAX_FILE_BYTES

LICENSES = {
    "CC-BY-4.0": _("Anyone may reuse it, with credit (CC BY 4.0)"),
    "CC0-1.0": _("Anyone may reuse it freely (CC0)"),
    "CC-BY-SA-4.0": _("With credit, under the same terms (CC BY-SA 4.0)"),
    "CC-BY-NC-4.0": _("With credit, not for profit (CC BY-NC 4.0)"),
}
VISIBILITIES = {
    Visibility.PRIVATE: _("Private: only you and your editors"),
    Visibility.UNLISTED: _("Unlisted: anyone with the link or code"),
    Visibility.PUBLIC: _("Public: in the catalogue once a moderator approves it"),
}
LANGUAGE_TAGS = {tag.partition("-")[0] for tag, _name in global_settings.LANGUAGES} | {*WORDLISTS, "und"}


class UploadForm(forms.Form):
    title = forms.CharField(required=False, widget=forms.HiddenInput)
    text = forms.CharField(
        label=_("Paste words"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            attrs={"rows": 9, "dir": "auto", "placeholder": _("lighthouse\npenguin\nice cream")}
        ),
    )
    file = forms.FileField(
        label=_("Or drop a file here"),
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput(attrs={"data-max-bytes": MAX_FILE_BYTES}),
    )

    def clean(self) -> None:
        text, file = self.cleaned_data.get("text", "").strip(), self.cleaned_data.get("file")
        if text and file:
            raise forms.ValidationError(
                _("You gave both pasted words and a file. Use one now, and add the other after saving.")
            )
        if not (text or file or self.errors):
            raise forms.ValidationError(_("Paste some words or choose a file."))


class DetailsForm(forms.Form):
    """Shapes only; `details.clean_details` decides what is acceptable."""

    title = forms.CharField(
        label=_("Title"), max_length=MAX_TITLE_LENGTH, widget=forms.TextInput(attrs={"dir": "auto"})
    )
    language = forms.CharField(label=_("Language"), widget=forms.Select)
    description = forms.CharField(
        label=_("Description"),
        required=False,
        widget=forms.Textarea(attrs={"rows": 3, "dir": "auto", "maxlength": MAX_DESCRIPTION_LENGTH}),
    )
    visibility = forms.ChoiceField(
        label=_("Who can see it"),
        choices=list(VISIBILITIES.items()),
        initial=Visibility.PRIVATE,
        widget=forms.RadioSelect(attrs={"class": "choices"}),
    )
    themes = forms.MultipleChoiceField(
        label=_("Themes"),
        choices=theme_choices,
        required=False,
        widget=forms.CheckboxSelectMultiple(attrs={"class": "pills"}),
    )
    license = forms.CharField(label=_("Licence"), initial=DEFAULT_LICENSE, widget=forms.Select)
    min_age = list_age_field(
        _("As the words call for"),
        _("You can raise the age that the words call for. Only a moderator can lower it."),
    )

    def __init__(self, data: Any = None, *, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        # A list made through the API may have a language or licence that the menus do not offer.
        license_id = initial.get("license", DEFAULT_LICENSE)
        self.fields["license"].widget.choices = list(({license_id: license_id} | LICENSES).items())
        self.fields["language"].widget.choices = language_choices({*LANGUAGE_TAGS, initial["language"]})

    @staticmethod
    def values_of(version: Version) -> dict[str, Any]:
        return {
            "title": version.title,
            "language": version.language,
            "description": version.description,
            "visibility": version.word_list.visibility,
            "themes": [theme.slug for theme in version.themes.all()],
            "license": version.license,
            "min_age": version.author_age,
        }

    def changes(self) -> dict[str, Any]:
        """Only what this person changed, so that saving over someone else's edit keeps the rest of theirs."""
        values = self.cleaned_data | {"description": self.cleaned_data["description"].replace("\r\n", "\n")}
        return {name: values[name] for name in self.changed_data if values[name] != self.initial.get(name)}
