"""Driving a stock Firefox, which Playwright cannot, by its own protocol of WebDriver commands."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

_SECONDS = 60


def eventually(find):
    """What `find` gives, once that is true. Firefox has no event for a file that appears."""
    end = time.monotonic() + _SECONDS
    while not (found := find()):
        assert time.monotonic() < end, "it did not happen in time"
        time.sleep(0.2)
    return found


class Firefox:
    def __init__(self, stream, downloads):
        self._stream, self.downloads = stream, downloads
        self._received()
        self.send("NewSession", timeouts={"implicit": _SECONDS * 1000})

    def _received(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._received()
        assert error is None, error["message"]
        return result.get("value", result) if isinstance(result, dict) else result

    def _element(self, selector):
        [reference] = self.send("FindElement", using="css selector", value=selector).values()
        return reference

    def goto(self, url):
        self.send("Navigate", url=url)

    def reload(self):
        self.send("Refresh")

    def click(self, selector):
        self.send("ElementClick", id=self._element(selector))

    def type(self, selector, text):
        self.send("ElementSendKeys", id=self._element(selector), text=text)

    def inner_text(self, selector):
        return self.send("GetElementText", id=self._element(selector))

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    @contextmanager
    def second_tab(self):
        first = self.send("GetWindowHandle")
        self.send("SwitchToWindow", handle=self.send("NewWindow", type="tab")["handle"])
        yield self
        self.send("CloseWindow")
        self.send("SwitchToWindow", handle=first)


@contextmanager
def started(path, folder):
    """A headless Firefox with a new profile in the folder."""
    downloads, port_file = folder / "downloads", folder / "MarionetteActivePort"
    downloads.mkdir()
    preferences = {
        "marionette.port": 0,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "pdfjs.disabled": True,
        # With no names to look up, it reaches nothing but the tests' own server.
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        # The rest saves time.
        "browser.startup.page": 0,
        "browser.startup.homepage_override.mstone": "ignore",
        "browser.newtabpage.enabled": False,
        "browser.newtab.preload": False,
        "browser.preonboarding.enabled": False,
        "ui.prefersReducedMotion": 1,
        "layout.frame_rate": 10,
        "fission.autostart": False,
        "dom.ipc.processCount": 1,
        "dom.ipc.processPrelaunch.enabled": False,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = int(eventually(lambda: port_file.exists() and port_file.read_text()))
            with socket.create_connection(("127.0.0.1", port), _SECONDS * 2) as connection:
                yield Firefox(connection.makefile("rwb"), downloads)
        finally:
            process.terminate()
