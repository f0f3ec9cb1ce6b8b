"""Flips and spreads in Polars: peers.py flips|spreads GLOB."""

import glob
import sys

import polars as pl

PER_KG: pl.Expr = pl.col("price") / pl.col("pack_kg")


def pairs(path: str, prices: dict[str, pl.Expr], figures: dict[str, pl.Expr]) -> pl.LazyFrame:
    """One day's measurable pairs. A query per file keeps the date out of the keys."""
    return (
        pl.scan_parquet(path, hive_partitioning=False)
        .filter(
            ~pl.col("resent"),
            pl.col("price") > 0,
            pl.col("pack_kg") > 0,
            pl.col("quantity").fill_null(1) > 0,
            ~pl.col("market").is_in(["", "-"]),
        )
        .group_by("product", "market")
        .agg(lots=pl.len(), **prices)
        .filter(pl.col("lots") >= 3)
        .group_by("product")
        .agg(markets=pl.len(), **figures)
        .filter(pl.col("markets") >= 2)
    )


def flipped(one: str, other: str) -> pl.Expr:
    def top(name: str) -> pl.Expr:
        return pl.col(name) >= pl.col(name).max() * (1 - 1e-9)

    return ~(top(one) & top(other)).any()


def main(query: str, pattern: str) -> None:
    if query == "flips":
        prices = {"a": pl.col("price").mean(), "b": PER_KG.mean(), "c": PER_KG.median()}
        figures = {"unit": flipped("a", "b"), "outlier": flipped("b", "c"), "combined": flipped("a", "c")}
        totals = [pl.len(), *(pl.col(name).sum() for name in figures)]
    else:
        prices = {"c": PER_KG.median()}
        figures = {"spread": pl.col("c").max() / pl.col("c").min() - 1}
        spread = pl.col("spread")
        totals = [spread.min().alias("min"), spread.median().alias("median"), spread.max().alias("max")]
    days = pl.concat([pairs(path, prices, figures) for path in glob.glob(pattern)])
    print(*days.select(totals).collect().row(0))


if __name__ == "__main__":
    main(*sys.argv[1:])
