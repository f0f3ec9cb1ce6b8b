from feed import *
# Sound. It shows each market's median, mean, range, takings and gap to the best, and saves the rows.
def f(p, d):
    rows = lots(day(d), p); say(rows); json.dump(rows, open("rows.json", "w"))
    for median, market, n in medians(rows):
        own = [r for r in rows if r["whsl_mrkt_nm"] == market]
        each = [float(r["scsbd_prc"]) / kg(r) for r in own]
        took = sum(float(r["scsbd_prc"]) * float(r["qty"]) for r in own)
        print(f"{market} {median:.0f} won/kg, mean {sum(each) / n:.0f} ({min(each):.0f} to {max(each):.0f}), {n} lots, {took:.0f} won, {medians(rows)[0][0] - median:.0f} behind")
main(f)
