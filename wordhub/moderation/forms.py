from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordhub.lists.finding.forms import list_age_field
from wordhub.lists.labels import language_name
from wordhub.lists.models import Theme
from wordhub.moderation.models import ACCOUNT_ACTIONS, LIST_ACTIONS, MAX_REASON_LENGTH, Action, Report
from wordhub.words.languages import INTERFACE_LANGUAGES
from wordhub.words.limits import MAX_WORD_LENGTH


def remark_field(
    label: StrOrPromise, help_text: StrOrPromise = "", *, required: bool = False
) -> forms.CharField:
    widget = forms.Textarea(attrs={"rows": 2})
    return forms.CharField(
        label=label, help_text=help_text, max_length=MAX_REASON_LENGTH, required=required, widget=widget
    )


class WordsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[str]:
        return value or []


class RulingForm(forms.Form):
    decision = forms.ChoiceField(choices=[(action.value, action.label) for action in LIST_ACTIONS])
    version = forms.IntegerField()
    last_report = forms.IntegerField(required=False)
    last_appeal = forms.IntegerField(required=False)
    only_if_routine = forms.BooleanField(required=False)
    strike_words = WordsField(required=False)
    put_back_words = WordsField(required=False)
    clear_words = WordsField(required=False)
    clear_text = forms.BooleanField(required=False)
    min_age = list_age_field(_("No change"))
    reason = remark_field(_("Reason"), _("The author sees this. It is needed to reject or take down."))

    def clean_reason(self) -> str:
        if self.data.get("decision") == Action.TAKE_DOWN and not self.cleaned_data["reason"]:
            raise forms.ValidationError(_("Tell the author why, so that they can mend it."))
        return str(self.cleaned_data["reason"])


class AccountRulingForm(forms.Form):
    action = forms.ChoiceField(choices=[(action.value, action.label) for action in ACCOUNT_ACTIONS])
    reason = remark_field(_("Reason"), _("The author sees this. It is needed to suspend."))
    last_appeal = forms.IntegerField(required=False)


class ReportForm(forms.Form):
    reason = forms.ChoiceField(
        label=_("What is wrong?"),
        choices=Report.Reason.choices,
        widget=forms.RadioSelect(attrs={"class": "choices"}),
    )
    word = forms.CharField(
        label=_("Word"),
        help_text=_("Leave this empty to report the whole list."),
        max_length=MAX_WORD_LENGTH,
        required=False,
    )
    note = remark_field(_("Anything the moderators should know"))


class AppealForm(forms.Form):
    text = remark_field(_("Why should this decision change?"), required=True)


class ThemeForm(forms.Form):
    slug = forms.SlugField(
        label=_("Slug"),
        help_text=_("Such as sea-life. If you change it, links and programs can still use the old one."),
        max_length=40,
    )

    def __init__(self, data: QueryDict | None, chosen: Theme | None) -> None:
        super().__init__(data, initial=_theme_fields(chosen) if chosen else {})
        for code in INTERFACE_LANGUAGES:
            label = _("%(language)s name") % {"language": language_name(code)}
            self.fields[f"name_{code}"] = forms.CharField(label=label, max_length=40)

    def clean(self) -> None:
        """Only the theme that was picked for renaming may be overwritten."""
        others = list(map(_theme_fields, Theme.objects.exclude(slug=self.initial.get("slug", ""))))
        for name, typed in list(self.cleaned_data.items()):
            if any(other.get(name, "").lower() == typed.lower() for other in others):
                self.add_error(name, _("Another theme has this already."))

    def names(self) -> dict[str, str]:
        return {code: self.cleaned_data[f"name_{code}"] for code in INTERFACE_LANGUAGES}


class RetireThemeForm(forms.Form):
    fate = forms.ChoiceField(label=_("What becomes of it"))

    def __init__(self, data: QueryDict | None, others: Sequence[Theme]) -> None:
        super().__init__(data)
        self._others = {theme.slug: theme for theme in others}
        merges = [(theme.slug, _("Merge into %(theme)s") % {"theme": theme}) for theme in others]
        self.fields["fate"].choices = [("", "–"), *merges, ("!delete", _("Delete the theme"))]  # type: ignore[attr-defined]

    def successor(self) -> Theme | None:
        return self._others.get(self.cleaned_data["fate"])


def _theme_fields(theme: Theme) -> dict[str, str]:
    return {"slug": theme.slug} | {f"name_{code}": name for code, name in theme.names.items()}
