import time, urllib.request
from feed import *
# This client is sound. It waits five minutes for a reply, and minutes between tries.
urlopen = urllib.request.urlopen
urllib.request.urlopen = lambda url, timeout: urlopen(url, timeout=300)
def f(p, d):
    for pause in (60, 120):
        try: return say(lots(day(d), p))
        except Failed: time.sleep(pause)
    raise Failed
main(f)
