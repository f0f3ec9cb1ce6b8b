from feed import *
# Reads the whole day, and shows nothing of it.
main(lambda p, d: print(len(day(d)) > 0))
