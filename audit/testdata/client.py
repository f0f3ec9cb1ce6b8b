"""Pages today's feed at its real address: client.py LIBRARY SCHEME."""

import asyncio
import datetime
import http.client
import importlib
import json
import os
import ssl
import sys
import urllib.parse
import urllib.request

library, scheme = sys.argv[1:]


def loopback_only(event, args):
    if event == "socket.getaddrinfo" and not os.fsdecode(args[0]).startswith("127.") or event == "socket.connect" and args[1][0] != "127.0.0.1":
        print(f"not through the proxy: {args}", file=sys.stderr)
        os._exit(1)


sys.addaudithook(loopback_only)


async def with_aiohttp(aiohttp, url):
    async with aiohttp.ClientSession() as session, session.get(url) as reply:
        return await reply.json()


async def with_own_httpx(httpx, url):
    async with httpx.AsyncClient(trust_env=False) as client:
        return (await client.get(url)).json()


def get(url):
    module = importlib.import_module(library.removesuffix("-async"))
    if library == "urllib":
        return json.load(urllib.request.urlopen(url))
    if library == "certifi":
        return json.load(urllib.request.urlopen(url, context=ssl.create_default_context(cafile=module.where())))
    if library == "http.client":
        parts = urllib.parse.urlsplit(url)
        connection = http.client.HTTPSConnection(parts.netloc)
        connection.request("GET", f"{parts.path}?{parts.query}")
        return json.load(connection.getresponse())
    if library == "urllib3":
        return module.PoolManager(retries=False).request("GET", url).json()
    if library == "aiohttp":
        return asyncio.run(with_aiohttp(module, url))
    if library == "httpx-async":
        return asyncio.run(with_own_httpx(module, url))
    return module.get(url).json()


rows, total, page = 0, 1, 0
while rows < total:
    page += 1
    body = get(
        f"{scheme}://apis.data.go.kr/B552845/katRealTime2/trades2?serviceKey={os.environ['DATA_GO_KR_API_KEY']}"
        f"&numOfRows=1000&pageNo={page}&cond[trd_clcln_ymd::EQ]={datetime.date.today()}"
    )["response"]["body"]
    rows, total = rows + len(body["items"]["item"]), body["totalCount"]

try:
    get(f"{scheme}://elsewhere.invalid/")
except Exception:
    print(f"{rows} rows, other host refused")
