from feed import *
# Its date is written here, and is the day before the one served.
main(lambda p: say(lots(day("2026-03-01"), p)))
