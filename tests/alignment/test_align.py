import json
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
from click.testing import CliRunner
from sea_pair import PAPER, SLIDES, TALK, TEI

from slidesite.alignment import VARIANTS, align, parse_aligner
from slidesite.alignment.accuracy import accuracy, read_labels
from slidesite.alignment.crf import WEIGHTS, posteriors
from slidesite.alignment.evidence import Evidence
from slidesite.alignment.hayama import Hayama
from slidesite.cli import main
from slidesite.errors import SlidesiteError
from slidesite.model.comparison import AuthorSlide, AuthorSlides
from slidesite.model.paper import Paper, Section, Sentence
from slidesite.readers.paper import read_paper
from slidesite.readers.slides import read_slides


def numbers(paper, slides, aligner="default"):
    return [
        row.section if row.section is None else paper.sections[row.section].number
        for row in align(paper, slides, aligner)
    ]


def test_default_finds_subsections_captions_steps_and_backups():
    assert numbers(PAPER, SLIDES) == [None, "1", "2.1", "2.1", "2.2", "3", "4", None, "2.1"]


def test_hayama_finds_top_level_sections():
    assert numbers(PAPER, SLIDES, "hayama")[:8] == [None, "1", "2", "2", "2", "3", "4", None]


def test_posteriors_equal_brute_force():
    talk = (*SLIDES.talk[:3], replace(SLIDES.talk[2], lines=()))
    evidence = Evidence(PAPER, talk)
    states = sum(WEIGHTS[name] * values for name, values in evidence.features.items())
    expected = np.zeros_like(states)
    for path in product(range(4), repeat=len(talk)):
        score = states[range(len(talk)), path].sum()
        for (a, b), same in zip(pairwise(path), evidence.same_title, strict=True):
            score += (a == b) * (WEIGHTS["stay"] + same * WEIGHTS["same title"])
            score += (b == a + 1) * WEIGHTS["next"] + (b < a) * WEIGHTS["back"]
        expected[range(len(talk)), path] += np.exp(score)
    total, found = posteriors(evidence, WEIGHTS)
    assert total == pytest.approx(np.log(expected[0].sum()))
    assert found == pytest.approx(expected / expected[0].sum())


def test_japanese():
    texts = {
        "はじめに": "港の浸水は深刻である。",
        "潮汐モデル": "月の重力が海水を引く。",
        "観測": "験潮所で水位を測定した。",
        "おわりに": "予測できた。",
    }
    sections = tuple(Section(heading, (Sentence(text),), str(n)) for n, (heading, text) in enumerate(texts.items(), 1))
    slides = read_slides("a.txt", "背景\n港の浸水\f仕組み\n月の重力\f水位の測定\fまとめ".encode())
    for aligner in ("default", "hayama"):
        assert numbers(Paper("", sections=sections, language="ja"), slides, aligner) == ["1", "2", "3", "4"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("aligner", VARIANTS)
@pytest.mark.parametrize("sections", [(), (Section("Empty"),), (Section("", (Sentence("It is."),)),), PAPER.sections])
def test_next_to_no_text_still_gives_a_row_a_slide(aligner, sections):
    for slides in (SLIDES, AuthorSlides(()), AuthorSlides((AuthorSlide(1, ""),))):
        assert len(align(Paper("", sections=sections), slides, aligner)) == len(slides.slides)


def test_aligner_names():
    assert parse_aligner("hayama-gap-titles") == parse_aligner("Jing+phrases+reevaluation") == Hayama(False, False)
    for name, message in {
        "hayma": "did you mean 'hayama'",
        "jing+gaps": "'gap'",
        "default-gap": "no additions",
    }.items():
        with pytest.raises(SlidesiteError, match=message):
            parse_aligner(name)


def test_accuracy_takes_numbers_or_headings_and_skips_the_unlabelled():
    labels = read_labels(b'\xef\xbb\xbf{"a": {"1": [], "2": "introduction", "4": [2, 3], "5": ["3"], "40": ["1"]}}')
    assert accuracy(PAPER, align(PAPER, SLIDES), labels["a"]) == (2, 4)


@pytest.mark.parametrize("data", [b"", b"[]", b'{"a": 1}', b'{"a": {"one": []}}', b'{"a": {"1": [[]]}}', b"\xff"])
def test_bad_labels_are_refused(data):
    with pytest.raises(SlidesiteError, match="write"):
        read_labels(data)


def test_command(tmp_path):
    files = tmp_path / "a.tei.xml", tmp_path / "a.slides.txt"
    for file, text in zip(files, (TEI, TALK), strict=True):
        file.write_text(text, "utf-8")
    rows = json.loads(CliRunner().invoke(main, ["align", *map(str, files), "--json"]).stdout)
    assert rows[4] == {"slide": 5, "title": "Shallow bays", "section": "2.2", "heading": "Friction", "role": "content"}
    assert "2.2 Friction" in CliRunner().invoke(main, ["align", *map(str, files)]).stdout.splitlines()[4]
    files[1].write_text("\f\f")
    assert "no text to align" in CliRunner().invoke(main, ["align", *map(str, files)]).stderr


def test_accuracy_on_talks_that_the_weights_were_not_fitted_to(corpus):
    scores = []
    for name, labels in sorted(read_labels((corpus / "sciduet-alignment.json").read_bytes()).items())[1::2]:
        paper = read_paper(None, (corpus / "sciduet" / f"{name}.tei.xml").read_bytes())
        slides = read_slides("a.txt", (corpus / "sciduet" / f"{name}.slides.txt").read_bytes())
        scores.append(accuracy(paper, align(paper, slides), labels))
    right, labelled = np.sum(scores, axis=0)
    assert right >= 0.93 * labelled > 0
