"""Fixtures for the whole suite."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    for item in items:
        for name in {"corpus", "browser"}.intersection(item.fixturenames):
            item.add_marker(name)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("user-cache"))


@pytest.fixture(scope="session")
def corpus():
    """The folder of real papers, read in place."""
    if not os.environ.get("SLIDESITE_CORPUS"):
        pytest.skip("set SLIDESITE_CORPUS to a folder of real papers")
    return Path(os.environ["SLIDESITE_CORPUS"]).resolve()


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples" / "papers"


@pytest.fixture(scope="session")
def browser():
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
