import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.phone.driver import CLOCK
from tests.browser.rooms.party import NO_TAP_GUARD
from tests.browser.webkit.phone import Phone
from tests.support.processes import free_port, is_listening, kill_group, require, wait_until
from tests.support.screens import PHONE

ERRORS = Path(__file__).with_name("errors.js").read_text()
# A room keeps the hub's time.
FIRST_SCRIPT = f"{ERRORS}\n{NO_TAP_GUARD};\nif (location.pathname.startsWith('/play/')) {{ {CLOCK} }}"
GTK_FILES = {
    # Pages see this as reduced motion, which saves drawing.
    "settings.ini": "[Settings]\ngtk-enable-animations=false",
    # The browser's toolbar would keep its window wider than a phone.
    "gtk.css": "* { min-width: 0; min-height: 0; padding: 0; margin: 0 }",
}


@pytest.fixture
def webkit(tmp_path):
    """WebKitGTK at a phone's size, on a screen of its own."""
    driver = require(shutil.which("WebKitWebDriver"), "WebKit's driver", "webkit2gtk-driver")
    xvfb = require(shutil.which("Xvfb"), "Xvfb", "xvfb")
    (tmp_path / "gtk-3.0").mkdir()
    for name, text in GTK_FILES.items():
        (tmp_path / "gtk-3.0" / name).write_text(text)
    with ExitStack() as stack:
        command = [xvfb, "-displayfd", "1", "-screen", "0", "400x800x24"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        env = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "LANGUAGE": "en",
            "XDG_CONFIG_HOME": str(tmp_path),
        }
        port = free_port()
        stack.callback(
            kill_group, subprocess.Popen([driver, f"--port={port}"], env=env, start_new_session=True)
        )
        wait_until(lambda: is_listening(port), "WebKit's driver")
        connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
        browser = stack.enter_context(webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()))
        browser.set_window_size(**PHONE)
        yield browser


@pytest.fixture
def phone(webkit, stocked_hub):
    with stocked_hub(TEST_FIRST_SCRIPT=FIRST_SCRIPT, TEST_HASTY_BOTS="1") as hub:
        yield Phone(webkit, hub)
