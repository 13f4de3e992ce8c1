"""A page's forms, as a browser without scripts would send them."""

from lxml import html


def fields_of(page, holding):
    """Of the form that has a field of this name."""
    form = html.fromstring(page.text).xpath(f"//form[.//*[@name='{holding}']]")[0]
    fields = {}
    for name, value in form.form_values():
        fields.setdefault(name, []).append(value)
    return fields


def token_of(page):
    return {"csrfmiddlewaretoken": fields_of(page, "csrfmiddlewaretoken")["csrfmiddlewaretoken"]}


def link_of(page, text):
    return html.fromstring(page.text).xpath("//main//a[contains(., $text)]/@href", text=text)[0]
