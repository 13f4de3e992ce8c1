from collections.abc import Mapping
from typing import Any

from django.utils.functional import Promise
from msgspec import json
from rest_framework.renderers import JSONRenderer


def _as_text(value: object) -> str:
    if isinstance(value, Promise | str):
        return f"{value}"[:]
    raise NotImplementedError(type(value))


class BytesRenderer(JSONRenderer):
    """Straight to bytes. One emoji would make a string of the whole reply four times as large."""

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else json.encode(data, enc_hook=_as_text)
