"""Prints SYNTHETIC lots that reach each rule of docs/methods.md.

    python3 make_lots.py > lots.csv

Run expected.py afterwards.
"""

import csv
import random
import sys

Row = dict[str, str | int]

DAYS = [f"2026-03-{day:02}" for day in (2, 3, 4, 5, 6, 7, 9, 10)]
# Each market's price level. 원주 trades on too few days for a gap.
MARKETS = {"서울가락": 1.0, "구미": 0.75, "안동": 1.04, "원주": 0.95}
# Variety, grams in a pack, the origin's spellings, grade, and usual won/kg.
GOODS = {
    "사과": [
        ("후지", 10000, ["경북 청송군", "경상북도 청송군 가상면"], "특", 4000),
        ("후지", 10000, ["경북 청송군"], "상", 3000),
        ("후지", 10000, ["충북 충주시"], "특", 3600),
        ("홍로", 2500, ["경북 청송군"], "특", 5000),
    ],
    "포도": [
        ("캠벨", 2000, ["경북 김천시"], "", 6000),
        ("캠벨", 500, ["경북 김천시"], "", 7000),
        ("", 5000, ["충북 영동군", "충청북도 영동군"], "", 5500),
    ],
}

# Only random() gives the same sequence in every version of Python.
draw = random.Random(1).random


def below(n: int) -> int:
    return int(draw() * n)


def market_lots(date: str, product: str, market: str) -> list[Row]:
    rows: list[Row] = []
    for slip in range(1, 4 + below(2)):
        variety, grams, origins, grade, usual = GOODS[product][below(len(GOODS[product]))]
        # Both houses use the same slip numbers, and some slips have none.
        house, number = "AB"[slip % 2], "" if below(6) == 0 else (slip + 1) // 2
        origin = "-" if below(20) == 0 else origins[below(len(origins))]
        level = usual * MARKETS[market] * (0.9 + 0.2 * draw())
        for line in range(1, 2 + below(3)):
            per_kg = level * (0.9 + 0.2 * draw()) * (4 if below(25) == 0 else 1)
            size, unit = (grams, "g") if grams % 1000 else (grams // 1000, "kg")
            rows.append({
                "date": date, "market": market, "house": house, "product": product, "variety": variety,
                "origin": origin, "grade": grade, "slip": number, "line": line, "awarded_at": "", "loaded_at": "",
                "unit_size": size, "unit": unit, "quantity": 1 + below(40), "price": round(per_kg * grams / 10_000) * 10,
            })
    return rows


def odd_lots(lot: Row, date: str) -> list[Row]:
    """Rows that the rules single out, each dear enough to move a figure."""
    dear = lot | {"slip": 9, "price": int(lot["price"]) * 3}
    sent = dear | {"awarded_at": f"{date} 06:00:00", "loaded_at": f"{date} 07:00:00"}
    return [
        sent,
        sent | {"loaded_at": f"{date} 09:00:00", "price": lot["price"]},
        dear | {"market": "-"},
        dear | {"price": 0},
        dear | {"quantity": -2},
        dear | {"quantity": ""},
        dear | {"unit": "개"},
        dear | {"unit_size": "0.01", "unit": "ton"},
    ]


def main() -> None:
    rows: list[Row] = []
    for day, date in enumerate(DAYS):
        for product in GOODS:
            for market in list(MARKETS)[: 4 if day % 2 else 3]:
                rows += market_lots(date, product, market)
        if day % 3 == 0:
            rows += odd_lots(rows[-1], date)
    # In the first pair of 배 two markets tie and a third is too thin to rank. The second has one market.
    pear: Row = rows[0] | {"product": "배", "variety": "신고", "unit_size": 10, "unit": "kg"}
    prices = {"구미": [20000, 30000, 70000], "안동": [29000, 30000, 31000], "서울가락": [9000, 9500, 9900], "원주": [90000, 95000]}
    for market in prices:
        for price in prices[market]:
            rows.append(pear | {"market": market, "price": price})
    for price in prices["안동"]:
        rows.append(pear | {"date": DAYS[1], "price": price})

    print("SYNTHETIC lots made by make_lots.py")
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


if __name__ == "__main__":
    main()
