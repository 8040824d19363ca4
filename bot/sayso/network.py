"""The connections that the chat adapters and webhooks share, so that a bot costs a socket and little else."""

import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

import aiohttp
import httpx

from sayso_core.ports import Hopeless, Setback

_CALL_SECONDS = 15


@asynccontextmanager
async def network() -> AsyncIterator[tuple[aiohttp.ClientSession, httpx.AsyncHTTPTransport]]:
    trust = ssl.create_default_context()  # It honours SSL_CERT_FILE, for a private authority.
    async with (
        aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=trust),
            timeout=aiohttp.ClientTimeout(_CALL_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),  # Mattermost would prefer a cookie to a token.
        ) as session,
        httpx.AsyncHTTPTransport(verify=trust) as transport,
    ):
        yield session, transport


async def push(session: aiohttp.ClientSession, url: str, headers: Mapping[str, str], body: bytes) -> None:
    """The address may hold a secret, so no reason names it."""
    try:
        async with session.post(url, headers=headers, data=body, allow_redirects=False) as reply:
            status, pause = reply.status, reply.headers.get("retry-after", "")
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Setback(f"It could not be reached ({type(error).__name__}).") from None
    if status == 410:
        raise Hopeless("It answered 410 Gone. Take it out of the chart.")
    if status // 100 != 2:
        raise Setback(f"It answered {status}.", min(float(pause), 3600) if pause.isdecimal() else None)
