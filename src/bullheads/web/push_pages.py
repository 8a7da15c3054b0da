"""Asking for Web Push, and no longer."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import FileResponse, JSONResponse, Response

from bullheads.storage import pushes
from bullheads.storage.errors import Conflict
from bullheads.tables.errors import OverLimit, Refused
from bullheads.text import Text
from bullheads.web import push_services
from bullheads.web.push_key import public_key
from bullheads.web.visitor import Visiting

router = APIRouter()
Field = Annotated[str, Form()]


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """Here rather than under `static`, since a worker belongs to the pages below its own address."""
    return FileResponse(Path(__file__).with_name("static") / "service-worker.js")


@router.get("/push")
async def key_to_subscribe_with(visitor: Visiting) -> Response:
    return JSONResponse({"key": await public_key(visitor.hall.store)})


@router.post("/push")
async def subscribe(visitor: Visiting, key: Field, endpoint: Field, p256dh: Field, auth: Field) -> Response:
    """Pages repeat this whenever they load, which writes only if something has changed."""
    store, to = visitor.hall.store, pushes.Subscription(endpoint, p256dh, auth)
    push_services.check(to)
    if key != await public_key(store):
        raise Refused(Text("This server has a new key for notifications. Turn them on again."))
    subscriber = pushes.Subscriber(visitor.device, visitor.key, visitor.language.code)
    if not await store.read(partial(pushes.is_subscribed, who=subscriber, to=to)):
        if not visitor.limits.subscriptions.take(visitor.asker.network):
            raise OverLimit(
                Text("Your network has asked for notifications too often. Try again in a minute.")
            )
        with suppress(Conflict):  # another of this browser's pages was first
            await store.write(partial(pushes.subscribe, who=subscriber, to=to))
    return Response(status_code=204)


@router.post("/push/off")
async def unsubscribe(visitor: Visiting) -> Response:
    await visitor.hall.store.write(partial(pushes.forget_device, device=visitor.device))
    return Response(status_code=204)
