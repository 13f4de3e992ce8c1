from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from games.rooms.consumer import serve_socket


async def _refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


_routes: list[Any] = [
    path("rooms/<str:code>/socket/", serve_socket),  # type: ignore[arg-type]
    re_path("", _refuse),  # type: ignore[arg-type]
]
sockets = URLRouter(_routes)
