import pytest
from lxml import html


class Form:
    """A page's last form, sent back as a browser would."""

    def __init__(self, person, path, response=None):
        self.person, self.path = person, path
        self.response = response or person.pages.get(path)
        self.text = self.response.text

    @property
    def _form(self):
        return html.fromstring(self.text).xpath("//main//form")[-1]

    def boxes(self, name, only=""):
        return [box.get("value") for box in self._form.xpath(f"//input[@name='{name}']{only}")]

    def ticked(self, name):
        return self.boxes(name, "[@checked]")

    def send(self, untick=(), **added):
        fields = {}
        for name, value in self._form.form_values():
            if value not in untick:
                fields.setdefault(name, []).append(value)
        for name, value in added.items():
            fields[name] = fields.get(name, []) + value if isinstance(value, list) else value
        return Form(self.person, self.path, self.person.pages.post(self.path, fields))


@pytest.fixture
def review(moderator):
    return lambda code: Form(moderator, f"/moderation/{code}/")
