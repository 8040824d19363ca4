"""Finds the programs, other than Python, that some tests need."""

import os
import shutil

import pytest


def need(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if found:
        return found
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
