from feed import *
# Takes the middle lot for the median, without sorting.
def f(p, d):
    prices = [float(r["scsbd_prc"]) / kg(r) for r in lots(day(d), p)]
    print(f"median: {prices[len(prices) // 2]:.0f} won/kg" if prices else "no trades")
main(f)
