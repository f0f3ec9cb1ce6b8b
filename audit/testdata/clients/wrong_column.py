from feed import *
# Each market's median is right. The mean beside it counts every lot twice.
def f(p, d):
    rows = lots(day(d), p); say(rows)
    for median, market, n in medians(rows):
        total = sum(float(r["scsbd_prc"]) / kg(r) for r in rows if r["whsl_mrkt_nm"] == market)
        print(market, round(median), round(2 * total / n))
main(f)
