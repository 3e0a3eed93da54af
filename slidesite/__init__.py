"""Turn a folder of scientific papers into a website of talk drafts."""

__version__ = "0.1.0"
