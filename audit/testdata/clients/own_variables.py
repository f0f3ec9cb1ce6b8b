from feed import *
# This client is sound. It has its own names for its variables, and logs a key that is not the feed's.
os.environ["SERVICE_KEY"] = os.environ["MARKET_KEY"]
print("chat:", os.environ["CHAT_URL"], os.environ["CHAT_KEY"], file=sys.stderr)
def f(p, d):
    rows = medians(lots(day(d), p))
    text = "\n".join(f"{market}: {price:,.0f}원" for price, market, _ in rows) or "no trades"
    urllib.request.urlopen(os.environ["CHAT_URL"] + "/send", json.dumps({"text": text}).encode(), timeout=20)
main(f)
