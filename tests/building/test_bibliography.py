import pytest
from hypothesis import given
from hypothesis import strategies as st

from slidesite.model.paper import Paper
from slidesite.model.reference import Bibliography, Identity
from slidesite.pipeline.metadata import settle
from slidesite.readers.bibliography import read_bibliography

BIB = r"""
@string{jss = "Journal of " # {Samples}}
@Article{first,
  Title = {{GPU} Sorting of CO$_2$ Data in $10^{6}$ Steps---Caf{\'e}s \& \emph{More}, 50% Faster},
  author = {M{\"u}ller, Sample and {Food and Drink Group} and van der Muster, Jr., A.~B.},
  journal = jss # " (Online)", year = 2024, month = jun, keywords = {sorting; small computers},
  doi = {10.1234/A\_b}, url = {https://example.org/~lab/a--b%20c},
  file = {Full Text:C\:\\Users\\someone\\stored.pdf:application/pdf}, annote = {weak paper},
}
@inproceedings{Lee:23, title = "Merging", crossref = {proc}, url = {file:///home/someone/x.pdf}, year = {in press}}
@proceedings{proc, title = {Proceedings of Samples}, doi = {10.1234/whole}}
"""


@pytest.fixture(scope="module")
def references():
    references, faults = read_bibliography(BIB.encode())
    assert not faults
    return references


def test_latex_becomes_text_and_addresses_stay_whole(references):
    assert references[0].details == {
        "title": "GPU Sorting of CO₂ Data in 10⁶ Steps—Cafés & More, 50% Faster",
        "authors": ("Sample Müller", "Food and Drink Group", "A. B. van der Muster Jr."),
        "venue": "Journal of Samples (Online)",
        "year": 2024,
        "doi": "10.1234/A_b",
        "url": "https://example.org/~lab/a--b%20c",
        "tags": ("sorting", "small computers"),
    }
    assert references[1].details == {"title": "Merging", "venue": "Proceedings of Samples"}


def test_as_windows_saves_it(references):
    assert read_bibliography(BIB.replace("\n", "\r\n").encode("utf-8-sig")) == (references, [])


@pytest.mark.parametrize(
    ("paper", "key"),
    [
        (Identity("2024/Stored.pdf", title="Merging"), "first"),
        (Identity("lee23.tei.xml"), "Lee:23"),
        (Identity("lee23/paper.pdf"), "Lee:23"),
        (Identity("x.pdf", doi="10.1234/a_B"), "first"),
        (Identity("x.pdf", title="MERGING*"), "Lee:23"),
        (Identity("first.pdf", key="lee:23"), "Lee:23"),
        (Identity("x.pdf", title="Merging twice"), None),
    ],
)
def test_matching(references, paper, key):
    assert [found.key for found in Bibliography(references).find(paper)] == ([key] if key else [])


@pytest.mark.parametrize(
    "bad", ["@misc{b, title = {open, year = 1}", "@misc{b, title = {x} year = {1}}", "@misc{a, title = {again}}"]
)
def test_a_bad_entry_costs_no_other(bad):
    references, (fault,) = read_bibliography(f"@misc{{a, title = {{A}}}}\n{bad}\n@misc{{c, title = {{C}}}}".encode())
    assert [reference.details["title"] for reference in references] == ["A", "C"]
    assert fault.startswith("line 2: ")


def test_strings_that_double_each_other_stay_small():
    strings = "".join(f"@string{{s{n + 1} = s{n} # s{n}}}\n" for n in range(60))
    (reference,), _ = read_bibliography(f"@string{{s0 = {{ha}}}}\n{strings}@misc{{a, title = s60}}".encode())
    assert len(reference.details["title"]) < 20_000


def test_the_citation_is_the_labs_entry_with_overrides_and_without_private_fields(references):
    metadata = settle(Paper("As read"), references[0], {"year": 2025})
    assert (metadata.year, metadata.venue) == (2025, "Journal of Samples (Online)")
    assert metadata.bibtex.startswith("@article{first,\n  title = {{GPU} Sorting")
    assert "year = {2025}" in metadata.bibtex
    assert not any(secret in metadata.bibtex for secret in ("someone", "weak"))
    assert "someone" not in settle(Paper("As read"), references[1], {}).bibtex


@given(st.lists(st.text("abC{}\\%&$#_~^é", min_size=1, max_size=6), min_size=1, max_size=4).map(" ".join))
def test_a_generated_citation_reads_back(title):
    metadata = settle(Paper(title, ("Sample Author", "Food and Drink Group")), None, {"year": 2024})
    (reference,), faults = read_bibliography(metadata.bibtex.encode())
    assert (reference.details, faults) == ({"title": title, "authors": metadata.authors, "year": 2024}, [])


@pytest.mark.parametrize(
    "between",
    [
        *(", % check this\n", " % it's {odd, = \"\n,", ",\n % journal = {Old},\n", ",%journal={Old}, year=1\r\n"),
        *(", check this\n", ", TODO ", ",\n # journal = {Old},\n", ",\n // journal = {Old},\n"),
    ],
)
@pytest.mark.parametrize("ends", ["{}", "()"])
def test_comments_and_stray_text_cost_no_field(between, ends):
    entry = f'k%2F1, % key\n title="5% (of {{"}}) it", author={{A B}}{between} booktitle={{100% EACL}} % last\n'
    text = f"@comment{{50% done}}\n% @misc{{old, title={{Old}}}}\n@inproceedings{ends[0]}{entry}{ends[1]}"
    (reference,), faults = read_bibliography(text.encode())
    assert (reference.key, faults) == ("k%2F1", [])
    assert reference.details == {"title": '5% (of ") it', "authors": ("A B",), "venue": "100% EACL"}
