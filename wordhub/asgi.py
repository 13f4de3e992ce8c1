import os
import sys

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordhub.settings")
django.setup(set_prefix=False)

# These need the apps loaded.
from api.v1.read_path.front import ReadPath  # noqa: E402
from games.rooms.routing import sockets  # noqa: E402
from wordhub.celery import sweep_in_background  # noqa: E402
from wordhub.runtime.memory import give_back_in_background  # noqa: E402
from wordhub.runtime.orphans import end_with_supervisor  # noqa: E402
from wordhub.web.arrivals import pace_arrivals  # noqa: E402
from wordhub.web.handler import Handler  # noqa: E402
from wordhub.web.observing import observed  # noqa: E402
from wordhub.words.assessment import load_in_background  # noqa: E402

handler = Handler()
# Beside a busy thread, a move or a page waits this long after each query and write. Python's own is 5 ms.
sys.setswitchinterval(0.0005)
end_with_supervisor()
give_back_in_background()
load_in_background()
sweep_in_background()
pages_and_api = ReadPath(pace_arrivals(handler)).tidy_in_background()
application = ProtocolTypeRouter({"http": pages_and_api, "websocket": sockets})
application = observed(application)  # type: ignore[assignment, arg-type]
