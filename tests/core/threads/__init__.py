"""Scores the default drafter on model-labelled threads: python -m tests.core.threads [tuning].

Only `tuning` shows its misses. The others stay a fair measure for as long as nobody tunes on them.
"""

from pathlib import Path

from ruamel.yaml import YAML

from sayso_core.drafts.finder import find
from sayso_core.drafts.sketches import Said


def drafted(name):
    threads = YAML(typ="safe").load(Path(__file__).with_name(f"{name}.yaml"))
    return [(thread, find([Said(**message) for message in thread["messages"]])) for thread in threads]


def holds(label, cores):
    return any(str(core).lower() in label.lower() for core in (cores if isinstance(cores, list) else [cores]))


def has_the_options(thread, sketch):
    """As many as were labelled, in order, each holding its own key words and no other option's."""
    wanted = thread["options"]
    return len(sketch.options) == len(wanted) and all(
        holds(option.label, cores) == (mine == its)
        for mine, option in enumerate(sketch.options)
        for its, cores in enumerate(wanted)
    )


def has_the_recommendation(thread, sketch):
    label = next((option.label for option in sketch.options if option.id == sketch.recommended), None)
    wanted = [cores for cores in thread["options"] if holds(str(thread["recommended"]), cores)]
    return holds(label or "", wanted[0]) if thread["recommended"] else label is None


def scores(name):
    """How many it gets right, and of how many."""
    results = drafted(name)
    decisions = [each for each in results if each[0]["options"]]
    others = [each for each in results if not each[0]["options"]]
    judged = [each for each in decisions if "recommended" in each[0]]
    return {
        "options": (sum(has_the_options(*each) for each in decisions), len(decisions)),
        "none": (sum(has_the_options(*each) for each in others), len(others)),
        "recommendation": (sum(has_the_recommendation(*each) for each in judged), len(judged)),
    }
