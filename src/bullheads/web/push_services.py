"""Which subscriptions are accepted. A client names the address, so only known services are ever called."""

import re
from base64 import urlsafe_b64decode

from bullheads.storage.pushes import Subscription
from bullheads.tables.errors import Refused
from bullheads.text import Text

MAX_ENDPOINT = 2000
_HOSTS = (
    r"fcm\.googleapis\.com",
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]+\.push\.apple\.com",
    r"[a-z0-9-]+\.notify\.windows\.com",
)
# The whole text is matched, so that no parser can find another host, a port or a user in it.
ENDPOINTS = re.compile(rf"https://({'|'.join(_HOSTS)})/[\w.~%:/?=&+-]+", re.ASCII)
_AUTH_BYTES = 16


def is_known(endpoint: str) -> bool:
    return len(endpoint) <= MAX_ENDPOINT and ENDPOINTS.fullmatch(endpoint) is not None


def check(subscription: Subscription) -> None:
    if not is_known(subscription.endpoint):
        raise Refused(
            Text("This server sends only to the push services of Apple, Google, Microsoft and Mozilla.")
        )
    if not _has_keys(subscription):
        raise Refused(Text("That request cannot be read."))


def _has_keys(subscription: Subscription) -> bool:
    # Imported late, as most servers never send a push.
    from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey

    if not all(
        re.fullmatch(r"[\w-]{1,90}=?=?", key, re.ASCII) for key in (subscription.p256dh, subscription.auth)
    ):
        return False
    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(f"{subscription.p256dh}=="))
        return len(urlsafe_b64decode(f"{subscription.auth}==")) == _AUTH_BYTES
    except ValueError:
        return False
