"""The themes that a new hub starts with, and what a slug stands for once moderators have changed them."""

from collections.abc import Collection

from django.utils.translation import get_language

from wordhub.lists.models import Theme
from wordhub.lists.storing.feed_head import until_feed_moves

STARTER_THEMES = {
    "actions": {"en": "Actions to mime", "ko": "몸으로 말해요"},
    "animals": {"en": "Animals", "ko": "동물"},
    "art": {"en": "Art and hobbies", "ko": "미술과 취미"},
    "body": {"en": "Body and health", "ko": "몸과 건강"},
    "books": {"en": "Books", "ko": "책"},
    "characters": {"en": "Characters", "ko": "캐릭터"},
    "clothes": {"en": "Clothes", "ko": "옷"},
    "drawing": {"en": "Things to draw", "ko": "그리기 좋은 것"},
    "films": {"en": "Films and TV", "ko": "영화와 TV"},
    "food": {"en": "Food", "ko": "음식"},
    "general": {"en": "General", "ko": "종합"},
    "history": {"en": "History", "ko": "역사"},
    "holidays": {"en": "Holidays", "ko": "명절과 여행"},
    "home": {"en": "Home", "ko": "집"},
    "ideas": {"en": "Feelings and ideas", "ko": "감정과 생각"},
    "jobs": {"en": "Jobs", "ko": "직업"},
    "kids": {"en": "Young children", "ko": "어린이"},
    "music": {"en": "Music", "ko": "음악"},
    "myth": {"en": "Myths and tales", "ko": "신화와 옛이야기"},
    "nature": {"en": "Nature", "ko": "자연"},
    "people": {"en": "People", "ko": "사람"},
    "places": {"en": "Places", "ko": "나라와 명소"},
    "plants": {"en": "Plants", "ko": "식물"},
    "qualities": {"en": "Describing words", "ko": "꾸미는 말"},
    "sayings": {"en": "Sayings", "ko": "속담과 관용어"},
    "school": {"en": "School", "ko": "학교"},
    "science": {"en": "Science", "ko": "과학"},
    "society": {"en": "Society", "ko": "사회"},
    "space": {"en": "Space", "ko": "우주"},
    "sport": {"en": "Sport", "ko": "스포츠"},
    "technology": {"en": "Technology", "ko": "기술"},
    "tools": {"en": "Tools", "ko": "도구"},
    "town": {"en": "Around town", "ko": "우리 동네"},
    "toys": {"en": "Toys and games", "ko": "장난감과 놀이"},
    "transport": {"en": "Transport", "ko": "탈것"},
}


@until_feed_moves
def _all_themes() -> list[Theme]:
    """Shared between threads. To change one, load it again."""
    return list(Theme.with_retired.select_related("successor"))


def themes_by_name() -> list[Theme]:
    language = get_language()
    return sorted(
        (each for each in _all_themes() if not each.is_retired), key=lambda each: each.name_in(language)
    )


def last_themes(slugs: Collection[str]) -> dict[str, Theme]:
    """The theme that each slug has become, which is retired if it was deleted. Leaves out unknown slugs."""
    known = _all_themes() if slugs else ()
    return {theme.slug: theme.successor or theme for theme in known if theme.slug in slugs}


def current_slugs(slugs: Collection[str]) -> dict[str, str]:
    """Leaves out the deleted too."""
    return {slug: theme.slug for slug, theme in last_themes(slugs).items() if not theme.is_retired}
