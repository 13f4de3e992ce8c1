"""Middleware that has every page run the script in TEST_FIRST_SCRIPT before its own.

Playwright does this from outside. A WebDriver cannot, and the pages allow no inline script.
"""

import os

from django.http import HttpResponse

ADDRESS = "/first-script.js"


def middleware(get_response):
    def respond(request):
        if request.path == ADDRESS:
            return HttpResponse(os.environ["TEST_FIRST_SCRIPT"], content_type="text/javascript")
        request.META.pop("HTTP_ACCEPT_ENCODING", None)
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response.content = response.text.replace("<head>", f'<head><script src="{ADDRESS}"></script>', 1)
        return response

    return respond
