"""The key by which push services know this site. It is in the database, so all its servers share it."""

from base64 import b64encode
from contextlib import suppress
from functools import partial

from bullheads.storage import pushes
from bullheads.storage.errors import Conflict
from bullheads.storage.store import Store


async def private_key(store: Store) -> str:
    """As PEM. It is made when it is first needed."""
    # Imported late, as most servers never send a push.
    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    while (pem := await store.read(pushes.signing_key)) is None:
        new = ec.generate_private_key(ec.SECP256R1()).private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        with suppress(Conflict):  # another request was first
            await store.write(partial(pushes.save_signing_key, pem=new.decode()))
    return pem


async def public_key(store: Store) -> str:
    """What a browser subscribes with, in base64."""
    from cryptography.hazmat.primitives import serialization

    key = serialization.load_pem_private_key((await private_key(store)).encode(), None).public_key()
    point = key.public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
    return b64encode(point).decode()
