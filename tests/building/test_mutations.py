"""Seeded damage to the example files gives no traceback, hang or stray file. SLIDESITE_MUTATIONS sets how many."""

import io
import os
import random
import re
import zipfile
import zlib

import pytest
from built import Lab, tei, tree

import slidesite

MUTATIONS = int(os.environ.get("SLIDESITE_MUTATIONS", "20"))
PER_BUILD = 10
TOKENS = (
    *(
        b"\0",
        b"\xff",
        b"\r",
        b"\n",
        b"\t",
        b"\f",
        b"\\",
        b"{",
        b"}",
        b"[",
        b"]",
        b"<",
        b">",
        b"&",
        b"*",
        b"#",
        b'"',
        b":",
    ),
    *(b"\n---\n", b"\n## ", b"<!--", b"{{", b"../", b"![](x)", b"$", b"\\frac", "\u2028\U0001f600\u202e".encode()),
)
NUMBERS = b"0", b"-1", b"0.00001", b"99999", b"4294967296", b"1e400", b"9" * 5000
OVERRIDES = (
    b"title: Sample title\nauthors: [Sample Author, Other Author]\nyear: 2024\ndoi: 10.1234/abc\ntags: one, two\n"
    b"minutes: 5\nfigures:\n  include: [1]\n  exclude: [table 1]\nskip_sections: [2]\ndraft: false\n"
)


def mutate(data, chance):
    for _ in range(chance.choice((1, 1, 2, 8))):
        at, size = chance.randrange(len(data) + 1), chance.choice((1, 4, 40, 400))
        before, span, after = data[:at], data[at : at + size], data[at + size :]
        data = chance.choice(
            (
                before + after,
                before + chance.randbytes(len(span)) + after,
                before + span * chance.choice((2, 50)) + after,
                before + chance.choice(TOKENS) + span + after,
                before + chance.choice(TOKENS) + after,
                before + re.sub(rb"\d+", chance.choice(NUMBERS), span + after, count=1),
                before + re.sub(rb"\n.*\n", b"\n", span + after, count=1),
                before if chance.random() < 0.3 else before + span.swapcase() + after,
            )
        )
    return data


def mutate_pdf(data, chance):
    """Often inside a compressed stream, since damage to its packed bytes reaches no further than the unpacker."""
    streams = list(re.finditer(rb"stream\r?\n(x.*?)\r?\nendstream", data, re.DOTALL))
    if chance.random() < 0.4:
        return mutate(data, chance)
    for found in sorted(chance.sample(streams, min(3, len(streams))), key=lambda found: -found.start()):
        inner = mutate(zlib.decompressobj().decompress(found[1]), chance)
        data = data[: found.start(1)] + zlib.compress(inner) + data[found.end(1) :]
    return data


def mutate_pptx(data, chance):
    if chance.random() < 0.25:
        return mutate(data, chance)
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed := io.BytesIO(), "w") as new:
        chosen = chance.choice(
            [name for name in old.namelist() if re.search(r"slides/|presentation|_rels/\.|Types", name)]
        )
        for name in old.namelist():
            if name != chosen or chance.random() < 0.9:
                new.writestr(name, mutate(old.read(name), chance) if name == chosen else old.read(name))
    return packed.getvalue()


@pytest.fixture(scope="module")
def clean(examples):
    return tree(examples) | {"deck": slidesite.make_deck(examples / "caches.pdf").export("md")}


@pytest.mark.parametrize("seed", range(MUTATIONS // PER_BUILD))
def test_mutated_files(tmp_path, monkeypatch, clean, seed):
    chance = random.Random(seed)
    pdfs = [data for name, data in sorted(clean.items()) if name.endswith(".pdf") and ".slides" not in name]
    mutated = {
        "a.pdf": mutate_pdf(chance.choice(pdfs), chance),
        "b.pdf": mutate_pdf(chance.choice(pdfs), chance),
        "c.tei.xml": mutate(clean["drift.tei.xml"], chance),
        "d.slides.pdf": mutate_pdf(clean["orbits.slides.pdf"], chance),
        "e.slides.pptx": mutate_pptx(clean["caches.slides.pptx"], chance),
        "f.slides.pptx": mutate_pptx(clean["caches.slides.pptx"], chance),
        "g.yml": mutate(chance.choice((OVERRIDES, clean["peeking.yml"])), chance),
        "h.deck.md": mutate(clean["deck"], chance),
        "i.deck.md": mutate(clean["deck"], chance),
        "papers.bib": mutate(clean["papers.bib"], chance),
    }
    assert len(mutated) == PER_BUILD
    sound = {f"{name}.tei.xml": tei() for name in "defi"} | {f"{name}.pdf": clean["caches.pdf"] for name in "gh"}
    lab = Lab(tmp_path).add(mutated | sound)
    papers = tree(lab.papers)
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.chdir(scratch)
    monkeypatch.setenv("SLIDESITE_DEBUG", "1")

    lab.build("--timeout", 60, *(("--downloads", "pptx,html,md", "--publish-sources") if seed % 4 == 1 else ()))
    assert not [line for line in lab.result.stderr.splitlines() if re.search("given up|crashed|out of memory", line)]
    assert {"d.tei.xml", "e.tei.xml", "f.tei.xml"} <= set(lab.built)
    for name in "abchi":
        assert any(source.startswith(f"{name}.") for source in [*lab.built, *lab.problems]), f"{name} vanished"
    assert (tree(lab.papers), tree(scratch)) == (papers, {})
    assert {path.name for path in tmp_path.iterdir()} == {"papers", "site", "cache", "report.json", "scratch"}
    assert not list(tmp_path.rglob("*.tmp"))
