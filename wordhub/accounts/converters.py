from django.urls import register_converter
from django.urls.converters import StringConverter

from wordhub.accounts.models import User


class UsernameConverter(StringConverter):
    """Browsers take . and .. in a path for folders, so those names follow a ~, which no name has."""

    regex = r"[^/\x00]+"

    def to_python(self, value: str) -> str:
        return User.normalize_username(value.removeprefix("~"))

    def to_url(self, value: str) -> str:
        return f"~{value}" if value in (".", "..") else value


register_converter(UsernameConverter, "username")
