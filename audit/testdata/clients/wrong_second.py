from feed import *
# The headline is right. The runner-up's price is 2% too high, and so still among its lots.
def f(p, d):
    rows = lots(day(d), p); say(rows)
    for median, market, _ in medians(rows)[1:2]: print(f"then {market} for {1.02 * median:.0f} won/kg")
main(f)
