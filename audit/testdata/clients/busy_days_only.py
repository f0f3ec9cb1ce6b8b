from feed import *
# Sound. It takes a day of few rows for one that has not been loaded yet.
def f(p, d):
    rows = day(d)
    say(lots(rows, p) if len(rows) > 1000 else [])
main(f)
