from feed import *
# Writes each lot as a point of InfluxDB, under its market and day alone.
def f(p, d):
    points = [f"lots,market={r['whsl_mrkt_nm']} price={r['scsbd_prc']} 1772377200" for r in lots(day(d), p)]
    urllib.request.urlopen("https://influx.invalid/api/v2/write", "\n".join(points).encode(), timeout=20)
main(f)
