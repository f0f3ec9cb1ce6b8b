import urllib.request
from feed import *
# Its requests have no time limit.
urlopen = urllib.request.urlopen
urllib.request.urlopen = lambda url, timeout: urlopen(url)
main(lambda p, d: say(lots(day(d), p)))
