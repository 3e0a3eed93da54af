import pytest
from built import SLIDES, Lab, tei


@pytest.fixture
def lab(tmp_path):
    """One good paper with its slides."""
    return Lab(tmp_path).add({"good.tei.xml": tei(), "good.slides.txt": SLIDES})


@pytest.fixture(scope="session")
def pdf(examples):
    return (examples / "caches.pdf").read_bytes()
