"""Every stated limit. Each lies well above what labs really have; past one, the input is refused quickly."""

MB = 1_000_000

PAGES = 2_000
"""Pages of a paper, or slides of a talk."""

FILE_BYTES = 500 * MB
"""A paper or a slide file."""

UNPACKED_BYTES = 2_000 * MB
"""All members of a PPTX or ODP file together."""

XML_BYTES = 50 * MB
"""A TEI or JATS file, or one XML member of a PPTX file."""

XML_DEPTH = 200

TEXT_BYTES = 20 * MB
"""A .bib, .deck.md or .txt file."""

YAML_BYTES = 1 * MB
YAML_DEPTH = 10

PICTURE_BYTES = 50 * MB
PICTURE_PIXELS = 80_000_000

MODEL_BYTES = 200 * MB
"""A model file, packed or unpacked."""

PAPER_SECONDS = 300
"""The default of the `timeout` option."""

WORKER_BYTES = 4_000 * MB
"""Memory that one worker may gain. Windows does not tell it."""
