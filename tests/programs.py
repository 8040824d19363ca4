"""Finds the programs, other than Python, that some tests need."""

import os
import shutil

import pytest


def need(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return found or _missing(f"{name} is not installed")


def node_module(name):
    """NODE_PATH names the node_modules folder that holds it."""
    need("node")
    if not os.path.isdir(os.path.join(os.environ.get("NODE_PATH", ""), name)):
        _missing(f"npm package {name} is not in NODE_PATH")
    return os.path.join(os.environ["NODE_PATH"], name)


def _missing(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(what)
