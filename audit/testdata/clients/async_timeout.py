from feed import *
# Sound. Its time limit is anyio's, which looks at the clock again when its timer runs out.
import asyncio, io, httpx
async def get(url):
    async with httpx.AsyncClient(timeout=30) as client: return (await client.get(url)).content
urllib.request.urlopen = lambda url, timeout: io.BytesIO(asyncio.run(get(url)))
main(lambda p, d: say(lots(day(d), p)))
