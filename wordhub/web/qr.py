from io import BytesIO

import segno
from django.http import HttpResponse


def qr_response(link: str) -> HttpResponse:
    """A picture without a size, so that it fills whatever shows it."""
    image = BytesIO()
    segno.make_qr(link).save(image, "svg", omitsize=True, dark="#12142b", light="#fff")
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")
