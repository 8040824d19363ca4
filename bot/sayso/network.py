"""The connections that every chat adapter shares, so that a bot costs a socket and little else."""

import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import httpx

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
