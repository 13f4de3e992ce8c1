from typing import Any

from django.conf import settings
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from wordhub.accounts.rates import require_within_limit, visitor
from wordhub.web.middleware import expect_body


class MinuteThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        if request.method in SAFE_METHODS:
            require_within_limit("read", visitor(request), most=settings.READS_PER_MINUTE)
        else:
            require_within_limit("write", visitor(request), most=settings.WRITES_PER_MINUTE)
        expect_body(request)
        return True
