from feed import *
# Sends its date in a form that the feed does not read.
main(lambda p, d: say(lots(day(d.replace("-", "")), p)))
