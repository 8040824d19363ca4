"""`make faults`: decisions on real servers while everything goes wrong. Each round starts afresh."""

import argparse
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

from tests import postgres
from tests.faults import verdict
from tests.faults.chaos import Chaos
from tests.faults.traffic import Decision, Traffic
from tests.faults.world import world

AGENTS = 24


def one_round(path, seed, count, kills, cluster=None, blind=False):
    """Returns what was done, and what is wrong. The seed fixes the choices, though not their timing."""
    pick = random.Random(seed)
    decisions = [Decision.picked(number, pick) for number in range(count)]
    with world(path, cluster, blind) as made, ThreadPoolExecutor(AGENTS) as pool:
        traffic, chaos = Traffic(made), Chaos(made, pick)
        blows = [chaos.kill] * kills + [chaos.restart_postgresql] * (1 + kills // 4 if cluster else 0)
        pick.shuffle(blows)
        share, running = count / len(blows), []
        try:
            for number, blow in enumerate(blows):
                fresh = [
                    pool.submit(traffic.decide, it)
                    for it in decisions[len(running) : round(share * (number + 1))]
                ]
                running += fresh
                for target in (len(fresh) // 2, len(fresh)):  # The blow falls while half are still under way.
                    while sum(each.done() for each in fresh) < target - (
                        AGENTS // 2 if target == len(fresh) else 0
                    ):
                        chaos.disturb()
                        time.sleep(0.4)
                    if target < len(fresh):
                        blow()
            for each in running:
                each.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return chaos.done + Counter(decisions=count), verdict.faults(made, traffic, decisions)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="of 500 decisions; every fourth is on SQLite")
    parser.add_argument("--seed", type=int, default=1)
    given, total = parser.parse_args(), Counter()
    with postgres.cluster(durable=True) as cluster:
        for seed in range(given.seed, given.seed + given.rounds):
            path = Path(mkdtemp(prefix="sayso-faults-"))
            print(f"Seed {seed}, in {path}", flush=True)
            done, faults = one_round(path, seed, 500, 5, cluster if seed % 4 else None)
            total += done
            if faults:
                sys.exit("\n".join(faults))
            rmtree(path)
            print(", ".join(f"{number:,} {name}" for name, number in total.most_common()), flush=True)
    print("None lost, none doubled, and no false receipt.")


if __name__ == "__main__":
    main()
