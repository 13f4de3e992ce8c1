"""Which licence a list made from others must carry."""

from collections.abc import Iterable

from wordhub.words.messages import RefusalError, gettext_noop

NO_CONDITIONS = "CC0-1.0"


def includes(license_id: str, other: str) -> bool:
    """Whether a list under this licence may hold words that came under the other."""
    return other in ("", NO_CONDITIONS, license_id) or (
        other == "CC-BY-4.0" and license_id.startswith("CC-BY")
    )


def strictest(license_ids: Iterable[str]) -> str:
    candidates = sorted(set(license_ids) - {""}) or [""]
    for candidate in candidates:
        if all(includes(candidate, other) for other in candidates):
            return candidate
    raise RefusalError(
        gettext_noop(
            "These licences cannot be combined in one list: %(licenses)s. Leave one of the lists out."
        ),
        licenses=", ".join(license_id for license_id in candidates if license_id != NO_CONDITIONS),
    )
