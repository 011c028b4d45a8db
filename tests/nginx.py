"""A real nginx on loopback, with a certificate of its own."""

import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.servers import _installed

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, program, folder):
        self._program, self._folder, self._process = program, folder, None
        self.certificate, self.key = folder / "fullchain.pem", folder / "privkey.pem"
        self.access_log = folder / "access.log"

    def certify(self, openssl):
        request = "req -x509 -nodes -newkey rsa:2048 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(
            [openssl, *request.split(), "-keyout", self.key, "-out", self.certificate], check=True, capture_output=True
        )
        self.trust = ssl.create_default_context(cafile=self.certificate)

    def start(self, servers, port):
        """`servers` is what a file in conf.d would hold. It is up once `port` answers."""
        folders = "".join(f"{kind}_temp_path {kind};\n" for kind in TEMPORARY)
        main = "daemon off;\nmaster_process off;\npid nginx.pid;\nerror_log stderr;\nevents {}"
        file = self._folder / "nginx.conf"
        file.write_text(f"{main}\nhttp {{\naccess_log {self.access_log};\n{folders}{servers}\n}}\n")
        self._process = subprocess.Popen([self._program, "-p", self._folder, "-c", file])
        while self._process.poll() is None:
            try:
                return socket.create_connection(("127.0.0.1", port)).close()
            except OSError:
                time.sleep(0.02)
        raise AssertionError("nginx didn't start.")

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()


@contextmanager
def nginx():
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    program, openssl = (
        _installed(shutil.which(one, path=path), one, "MAITRE_NEED_NGINX") for one in ("nginx", "openssl")
    )
    with tempfile.TemporaryDirectory() as folder:
        server = Nginx(program, Path(folder))
        server.certify(openssl)
        try:
            yield server
        finally:
            server.stop()
