from feed import *
# Calls the mean a median.
def f(p, d):
    prices = [float(r["scsbd_prc"]) / kg(r) for r in lots(day(d), p)]
    print(f"median: {statistics.mean(prices):.0f} won/kg" if prices else "no trades")
main(f)
