"""Pages today's feed at its real address: client.py LIBRARY SCHEME."""

import datetime
import importlib
import json
import os
import socket
import sys
import urllib.request

library, scheme = sys.argv[1:]
resolve = socket.getaddrinfo


def loopback_only(host, *args, **kwargs):
    if host != "127.0.0.1":
        sys.exit(f"not through the proxy: {host}")
    return resolve(host, *args, **kwargs)


socket.getaddrinfo = loopback_only


def get(url):
    if library == "urllib":
        return json.load(urllib.request.urlopen(url))
    return importlib.import_module(library).get(url).json()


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
