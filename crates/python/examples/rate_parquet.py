"""Rates the column `puzzle` of a Parquet dataset on a Dask cluster, and counts the levels.

    python rate_parquet.py SOURCE TARGET [SCHEDULER]

Without the address of a scheduler, it starts a cluster on this machine.
"""

import sys

import dask.dataframe as dd
import pandas as pd
from dask.distributed import Client, LocalCluster

import sudoku_toolbox as st


def rate(part: pd.DataFrame) -> pd.DataFrame:
    """Dask runs a task on each core, so each task takes one thread."""
    rated = st.rate_many(part["puzzle"], threads=1, timeout=10)
    return part.assign(rating=rated.ratings, level=rated.levels, verdict=rated.verdicts)


def main(source: str, target: str, scheduler: str | None = None) -> None:
    """Writes the dataset again with three more columns."""
    cluster = scheduler or LocalCluster(host="127.0.0.1", dashboard_address=None, processes=True)
    with Client(cluster):
        puzzles = dd.read_parquet(source)
        puzzles.map_partitions(rate, meta=rate(puzzles.head(0))).to_parquet(target)
        counts = dd.read_parquet(target)["level"].value_counts(split_out=1).compute()
        print(counts.sort_index().to_string(header=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
