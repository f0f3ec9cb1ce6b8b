"""Prints what assay must give for the synthetic lots.csv, under the clean rules.

    python3 expected.py < lots.csv > expected.json

This is a second implementation of docs/methods.md and docs/measurements.md. It
needs only Python, and never runs assay. Change it only to follow those pages.
"""

import csv
import datetime
import itertools
import json
import math
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from statistics import NormalDist, fmean, median, stdev

Row = dict[str, str]
Figures = dict[str, object]

MIN_LOTS, MIN_MARKETS, MIN_GAP_DAYS = 3, 2, 5
KG = {"kg": 1.0, "g": 0.001, "ton": 1000.0}
SHORT_PROVINCE = {"경상북도": "경북", "충청북도": "충북"}


@dataclass(frozen=True)
class Lot:
    date: str
    product: str
    market: str
    slip: tuple[str, str, str]
    goods: tuple[str, int, str, str] | None  # None without an origin
    price: float
    kg: float
    quantity: float  # 0 if not stated

    @property
    def per_kg(self) -> float:
        return self.price / self.kg


Markets = dict[str, list[Lot]]
Pairs = dict[tuple[str, str], list[Lot]]


def group[K: Hashable](lots: Iterable[Lot], key: Callable[[Lot], K]) -> dict[K, list[Lot]]:
    groups: dict[K, list[Lot]] = defaultdict(list)
    for lot in lots:
        groups[key(lot)].append(lot)
    return dict(groups)


def reason_left_out(row: Row, rows: list[Row]) -> str | None:
    same = ("date", "product", "market", "house", "slip", "line", "awarded_at")
    if all(row[field] for field in same) and any(
        other["loaded_at"] > row["loaded_at"] and all(other[field] == row[field] for field in same) for other in rows
    ):
        return "resent"
    if row["market"] in ("", "-"):
        return "no_market"
    if float(row["price"] or 0) <= 0:
        return "no_price"
    if row["quantity"] and float(row["quantity"]) <= 0:
        return "no_quantity"
    if row["unit"] not in KG or float(row["unit_size"] or 0) <= 0:
        return "no_weight"
    return None


def to_lot(row: Row) -> Lot:
    kg = float(row["unit_size"]) * KG[row["unit"]]
    goods = None
    if row["origin"] not in ("", "-"):
        province, town = row["origin"].split()[:2]
        goods = (row["variety"], round(kg * 1e6), f"{SHORT_PROVINCE.get(province, province)} {town}", row["grade"])
    slip = (row["market"], row["house"], row["slip"])
    return Lot(row["date"], row["product"], row["market"], slip, goods, float(row["price"]), kg, float(row["quantity"] or 0))


def wilson(k: int, n: int) -> Figures:
    z = NormalDist().inv_cdf(0.975)
    centre, half = k + z * z / 2, z * math.sqrt(k * (n - k) / n + z * z / 4)
    return {"k": k, "n": n, "share": k / n, "interval": [(centre - half) / (n + z * z), (centre + half) / (n + z * z)]}


def student(df: int) -> float:
    """The t that holds 95% within ±t. With t = √df·tan θ, the density of θ is proportional to cos^(df−1) θ."""

    def area(power: int, angle: float) -> float:  # of cos^power from 0 to angle, by parts
        if power < 2:
            return math.sin(angle) if power else angle
        return (math.pow(math.cos(angle), power - 1) * math.sin(angle) + (power - 1) * area(power - 2, angle)) / power

    low, high = 0.0, math.pi / 2
    for _ in range(60):
        middle = (low + high) / 2
        if area(df - 1, middle) < 0.95 * area(df - 1, math.pi / 2):
            low = middle
        else:
            high = middle
    return math.sqrt(df) * math.tan(low)


def median_per_kg(lots: list[Lot]) -> float:
    return median(lot.per_kg for lot in lots)


def mean_per_kg(lots: list[Lot]) -> float:
    return fmean(lot.per_kg for lot in lots)


def mean_package(lots: list[Lot]) -> float:
    return fmean(lot.price for lot in lots)


def typical_pack(lots: list[Lot]) -> float:
    return median(lot.kg for lot in lots)


def qualifying(lots: list[Lot]) -> Markets:
    return {market: sold for market, sold in group(lots, lambda lot: lot.market).items() if len(sold) >= MIN_LOTS}


def top(markets: Markets, price: Callable[[list[Lot]], float]) -> list[str]:
    best = max(map(price, markets.values()))
    return sorted(market for market, lots in markets.items() if price(lots) >= best * (1 - 1e-9))


def compare(lots: list[Lot]) -> Figures:
    markets = qualifying(lots)
    return {
        "top": top(markets, median_per_kg),
        "markets": [
            {
                "market": market, "lots": len(sold), "slips": len({lot.slip for lot in sold}), "median": median_per_kg(sold),
                "mean": mean_per_kg(sold), "mean_package": mean_package(sold), "pack_kg": typical_pack(sold),
                "skewed": abs(mean_per_kg(sold) - median_per_kg(sold)) > 0.15 * median_per_kg(sold),
            }
            for market, sold in markets.items()
        ],
    }


def flips(pairs: Pairs) -> Figures:
    rankings = {"top_mean_package": mean_package, "top_mean": mean_per_kg, "top_median": median_per_kg}
    kinds = {"unit": ("top_mean_package", "top_mean"), "outlier": ("top_mean", "top_median"), "combined": ("top_mean_package", "top_median")}
    tops = {key: {name: top(qualifying(lots), price) for name, price in rankings.items()} for key, lots in pairs.items()}

    def rates(among: list[dict[str, list[str]]]) -> Figures:
        return {kind: wilson(sum(set(t[a]).isdisjoint(t[b]) for t in among), len(among)) for kind, (a, b) in kinds.items()}

    products = sorted({product for _, product in pairs})
    return rates(list(tops.values())) | {
        "products": [{"product": product, **rates([t for key, t in tops.items() if key[1] == product])} for product in products],
        "pairs": [{"date": date, "product": product, **t} for (date, product), t in tops.items()],
    }


def spreads(pairs: Pairs) -> Figures:
    rows: list[Figures] = []
    values, unlike = [], []
    for (date, product), lots in pairs.items():
        ranked = sorted(qualifying(lots).values(), key=median_per_kg)
        low, high = ranked[0], ranked[-1]
        for end in (low, high):
            if any(median_per_kg(other) == median_per_kg(end) and typical_pack(other) != typical_pack(end) for other in ranked):
                raise ValueError(f"{date} {product}: the manual does not say whose pack counts when markets tie")
        small, large = sorted([typical_pack(low), typical_pack(high)])
        values.append(median_per_kg(high) / median_per_kg(low) - 1)
        unlike.append(large >= 4 * small)
        rows.append({"date": date, "product": product, "spread": values[-1], "unlike_packs": unlike[-1]})
    return {"min": min(values), "median": median(values), "max": max(values), "unlike_packs": wilson(sum(unlike), len(unlike)), "pairs": rows}


def monday(date: str) -> str:
    day = datetime.date.fromisoformat(date)
    return str(day - datetime.timedelta(day.weekday()))


def tonnes(lots: list[Lot]) -> float:
    return sum(lot.kg * lot.quantity for lot in lots) / 1000


def weekday(lot: Lot) -> int:
    return datetime.date.fromisoformat(lot.date).weekday()


def same_markets(ours: list[Lot], theirs: list[Lot], lots: list[Lot]) -> bool:
    """Whether at most a fifth of either side's weight is from markets with no lot at all on the other's days."""
    for own, other in ((ours, theirs), (theirs, ours)):
        days = {lot.date for lot in other}
        seen = {lot.market for lot in lots if lot.date in days}
        if tonnes([lot for lot in own if lot.market not in seen]) > tonnes(own) / 5:
            return False
    return True


def prices(lots: list[Lot], period_of: Callable[[str], str], by_market: bool) -> Figures:
    cells = group(lots, lambda lot: (lot.product, period_of(lot.date), lot.market if by_market else ""))
    rows = []
    for (product, period, market), sold in cells.items():
        earlier = max((key[1] for key in cells if key[0] == product and key[1] < period), default="")
        now, before = sold, cells.get((product, earlier, market))
        if before and period_of is monday:  # only the weekdays that both weeks have are compared
            shared = set.intersection(*({weekday(lot) for lot in lots if monday(lot.date) == week} for week in (period, earlier)))
            now, before = ([lot for lot in week if weekday(lot) in shared] for week in (sold, before))
        turnover = sum(lot.price * lot.quantity for lot in sold)
        row: Figures = {
            "period": period, "product": product, "lots": len(sold), "slips": len({(lot.date, lot.slip) for lot in sold}),
            "median": median_per_kg(sold), "weighted": turnover / tonnes(sold) / 1000, "turnover": turnover, "tonnes": tonnes(sold),
            "change": median_per_kg(now) / median_per_kg(before) - 1 if before else None,
            "volume_change": tonnes(now) / tonnes(before) - 1 if before and (by_market or same_markets(now, before, lots)) else None,
        }
        if by_market:
            rivals = [median_per_kg(other) for key, other in cells.items() if key[:2] == (product, period) and len(other) >= MIN_LOTS]
            rank = 1 + sum(rival > median_per_kg(sold) for rival in rivals)
            row |= {"market": market, "rank": rank if len(sold) >= MIN_LOTS else None}
        rows.append(row)
        later = min((key[1] for key in cells if key[1] > period), default="")
        if by_market and later and (product, later, market) not in cells:  # the group is gone
            rows.append({"period": later, "product": product, "market": market, "lots": 0, "median": None, "change": None, "volume_change": -1})
    return {"prices": rows}


def goods_values(lots: list[Lot]) -> dict[object, float]:
    """Step 3 of a gap, for one market's day."""
    return {
        goods: median(median(math.log(lot.per_kg) for lot in slip) for slip in group(alike, lambda lot: lot.slip).values())
        for goods, alike in group(lots, lambda lot: lot.goods).items()
        if goods
    }


def gaps(pairs: Pairs) -> Figures:
    days: dict[tuple[str, str, str], list[tuple[float, float, int]]] = defaultdict(list)
    for (_, product), lots in pairs.items():
        markets = group(lots, lambda lot: lot.market)
        for a, b in itertools.combinations(sorted(markets), 2):
            in_a, in_b = goods_values(markets[a]), goods_values(markets[b])
            if matches := [in_a[goods] - in_b[goods] for goods in in_a if goods in in_b]:
                plain = math.log(median_per_kg(markets[a]) / median_per_kg(markets[b]))
                days[product, a, b].append((median(matches), plain, len(matches)))
    rows = []
    for (product, a, b), matched in days.items():
        if len(matched) < MIN_GAP_DAYS:
            continue
        daily, plains, counts = zip(*matched)
        mean, half = fmean(daily), student(len(daily) - 1) * stdev(daily) / math.sqrt(len(daily))
        rows.append({
            "product": product, "a": a, "b": b, "gap": math.expm1(mean), "interval": [math.expm1(mean - half), math.expm1(mean + half)],
            "clear": abs(mean) - half > 1e-9, "days": len(daily), "matches": sum(counts), "plain_gap": math.expm1(fmean(plains)),
        })
    return {"gaps": rows}


def to_json(value: object) -> str:
    """Rounds to 12 decimals, beyond which processors differ, and gives each row a line."""
    rounded = json.loads(json.dumps(value), parse_float=lambda text: float(f"{round(float(text), 12):.12g}") + 0.0)
    text = json.dumps(rounded, ensure_ascii=False)
    return text.replace("[{", "[\n{").replace("}, {", "},\n{")


def main() -> None:
    rows = list(csv.DictReader(itertools.islice(sys.stdin, 1, None)))  # the first line is a title
    reasons = [reason_left_out(row, rows) for row in rows]
    lots = [to_lot(row) for row, reason in zip(rows, reasons) if not reason]
    every_pair = group(lots, lambda lot: (lot.date, lot.product))
    pairs = {key: sold for key, sold in every_pair.items() if len(qualifying(sold)) >= MIN_MARKETS}
    in_pairs = {"n": len(pairs), "excluded": {"too_thin": len(every_pair) - len(pairs)}}
    in_lots = {"n": len(lots), "excluded": Counter(filter(None, reasons))}
    commands = {
        "measure flips": {"sample": in_pairs, "result": flips(pairs)},
        "measure spreads": {"sample": in_pairs, "result": spreads(pairs)},
        "measure gaps": {"sample": in_pairs, "result": gaps(pairs)},
        "measure prices": {"sample": in_lots, "result": prices(lots, lambda date: date, by_market=False)},
        "measure prices --period week --by market": {"sample": in_lots, "result": prices(lots, monday, by_market=True)},
    } | {
        f"compare {product} --date {date}": {"result": compare(sold)}
        for (date, product), sold in pairs.items()
    }
    print(to_json({
        "about": "Computed by expected.py from the SYNTHETIC lots.csv, without assay. Do not edit.",
        "cases": [{"command": command, "want": want} for command, want in commands.items()],
    }))


if __name__ == "__main__":
    main()
