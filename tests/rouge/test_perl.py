"""On the same tokens, our ROUGE equals Perl ROUGE-1.5.5."""

import random
import re
import shutil
import subprocess

import pytest

from slidesite.installed import package_folder
from slidesite.rouge import rouge_of_tokens

CASES = 120
ROW = re.compile(r"ROUGE-(\S+) Eval (\d+)\.\S+ R:(\S+) P:(\S+) F:(\S+)")


def random_text(rng, vocabulary):
    lines = rng.randint(1, 8)
    return [tuple(f"w{rng.randrange(vocabulary)}" for _ in range(rng.randint(1, 14))) for _ in range(lines)]


def perl_rouge(pairs, folder):
    release = package_folder("rouge_metric") / "RELEASE-1.5.5"
    if not shutil.which("perl") or subprocess.run(["perl", "-MXML::Parser", "-MDB_File", "-e1"]).returncode:
        pytest.skip("needs Perl with XML::Parser (Debian: libxml-parser-perl)")
    # The script insists on a WordNet table, which it consults only when it stems.
    shutil.copy(release / "data" / "smart_common_words.txt", folder)
    subprocess.run(["perl", "-MDB_File", "-e", 'tie my %t, "DB_File", "WordNet-2.0.exc.db"'], cwd=folder, check=True)
    for number, pair in enumerate(pairs):
        for side, lines in zip("cr", pair, strict=True):
            (folder / f"{side}{number}").write_text("".join(" ".join(line) + "\n" for line in lines))
    (folder / "pairs").write_text("".join(f"c{number} r{number}\n" for number in range(len(pairs))))
    options = ["-e", ".", "-n", "2", "-2", "4", "-u", "-d", "-r", "1", "-z", "SPL", "pairs"]
    command = ["perl", f"-I{release}", release / "ROUGE-1.5.5.pl", *options]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    return {
        (int(number) - 1, f"rouge-{name.lower()}"): (float(p), float(r), float(f))
        for name, number, r, p, f in ROW.findall(output)
    }


def test_equals_the_perl_script(tmp_path):
    rng = random.Random(1)
    # Small vocabularies give many repeats, and so many longest subsequences to choose from.
    pairs = [(random_text(rng, size), random_text(rng, size)) for size in rng.choices((2, 5, 12, 40), k=CASES)]
    pairs += [([("a",)], [("a",)]), ([("a", "b")], [("c", "d")]), ([("a", "b")] * 3, [("b", "a", "b")] * 2)]
    expected = perl_rouge(pairs, tmp_path)
    assert len(expected) == 4 * len(pairs)
    for number, pair in enumerate(pairs):
        for name, score in rouge_of_tokens(*pair).items():
            assert (score.p, score.r, score.f) == pytest.approx(expected[number, name], abs=1e-4), (name, pair)
