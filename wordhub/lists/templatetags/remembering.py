from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.translation import get_language

MOST_REMEMBERED = 500

register = template.Library()


@register.tag
def remember(parser: Parser, token: Token) -> template.Node:
    """For small markup that follows from the language and these values: `cache` costs more than it saves."""
    values = [parser.compile_filter(each) for each in token.split_contents()[1:]]
    content = parser.parse(["endremember"])
    parser.delete_first_token()
    return _Remembered(values, content)


class _Remembered(template.Node):
    def __init__(self, values: list[FilterExpression], content: NodeList) -> None:
        self.values, self.nodelist = values, content
        self._rendered: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        key = (get_language(), *(value.resolve(context) for value in self.values))
        if (text := self._rendered.get(key)) is None:
            if len(self._rendered) >= MOST_REMEMBERED:
                self._rendered = {}
            text = self._rendered[key] = self.nodelist.render(context)
        return text
