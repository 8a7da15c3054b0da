"""A real nginx on loopback, with the site that docs/hosting.md prints and a certificate made for it."""

import base64
import hashlib
import subprocess
from contextlib import contextmanager

from support.hosting_page import printed
from support.programs import need, serving

# What Debian's own nginx.conf provides, kept inside the test's folder.
_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


def trust_flag(folder):
    """Has Chromium trust this one key. Told only to ignore errors, it retries, and at times gives up."""
    public = [need("openssl", "openssl"), "pkey", "-in", "privkey.pem", "-pubout", "-outform", "der"]
    digest = hashlib.sha256(subprocess.check_output(public, cwd=folder)).digest()
    return f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}"


@contextmanager
def nginx(folder, name, port, server_port, changes=None):
    program, openssl = need("nginx", "nginx"), need("openssl", "openssl")
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "privkey.pem"]
    certify = [openssl, "req", "-x509", *key, "-subj", f"/CN={name}", "-out", "fullchain.pem"]
    subprocess.run(certify, cwd=folder, check=True)
    substitutes = {
        "/etc/letsencrypt/live/example.org": folder,
        "example.org": name,
        "listen 443": f"listen 127.0.0.1:{port}",
        ":6066": f":{server_port}",
    }
    substitutes["access_log off;"] = ""  # the tests read the log, to see that no address holds a token
    (folder / "site.conf").write_text(printed("proxy_pass", substitutes | (changes or {})))
    (folder / "nginx.conf").write_text(_AROUND)
    with serving([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"], port, folder / "error.log"):
        yield
