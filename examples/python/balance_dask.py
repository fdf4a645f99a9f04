#!/usr/bin/env python3
"""The study of balance.py on a Dask cluster, whose workers need only the package.

Each batch is cut into shards, and their tallies merge to exactly what one machine gives.
"""
from contextlib import ExitStack

from distributed import Client, LocalCluster

from balance import arguments, study
from horsemusket import Scenario, Tally, simulate


def main() -> None:
    parser = arguments(__doc__.partition("\n")[0])
    parser.add_argument("--scheduler", metavar="ADDRESS", help="by default one is started here")
    parser.add_argument("--workers", type=int, help="of that cluster; by default one for each core")
    parser.add_argument("--shards", type=int, default=8, help="of each batch")
    options = parser.parse_args()

    def play(scenarios: list[Scenario]) -> list[Tally]:
        with ExitStack() as stack:
            cluster = options.scheduler or stack.enter_context(LocalCluster(
                n_workers=options.workers, threads_per_worker=1, host="127.0.0.1",
                dashboard_address=None))
            client = stack.enter_context(Client(cluster))
            parts = [[client.submit(simulate, scenario, options.games, seed=options.seed,
                                    shard=shard + 1, shards=options.shards)
                      for shard in range(options.shards)] for scenario in scenarios]
            played = client.gather(parts)
        return [Tally.merge(each) for each in played]

    study(options, play)


if __name__ == "__main__":
    main()
