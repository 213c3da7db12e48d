"""Skips a test by name when the machine lacks something. Under CI nothing may skip: see conftest.py."""

import os
import shutil

import pytest


def programs(*names):
    missing = [name for name in names if shutil.which(name) is None]
    if missing:
        pytest.skip(f"needs {', '.join(missing)}")


def root():
    if not hasattr(os, "geteuid") or os.geteuid() != 0:
        pytest.skip("needs root, to make network namespaces")
