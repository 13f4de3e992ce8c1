from typing import Any

from django.conf import settings
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from wordhub.accounts.rates import seconds_to_wait, visitor
from wordhub.web.middleware import expect_body


class MinuteThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        if request.method in SAFE_METHODS:
            self.seconds = seconds_to_wait("read", visitor(request), most=settings.READS_PER_MINUTE)
        else:
            self.seconds = seconds_to_wait("write", visitor(request), most=settings.WRITES_PER_MINUTE)
        if not self.seconds:
            expect_body(request)
        return not self.seconds

    def wait(self) -> int:
        return self.seconds
