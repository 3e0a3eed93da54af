import pytest

from slidesite.errors import SlidesiteError
from slidesite.model.wishes import Wishes
from slidesite.readers.overrides import Overrides, read_overrides


def read(text):
    overrides, faults = read_overrides(text.encode())
    assert not faults
    return overrides


@pytest.mark.parametrize(
    ("text", "details"),
    [
        ("title: 1984", {"title": "1984"}),
        ("Title: No\nvenue:", {"title": "No"}),
        ("year:\u00a02024", {"year": 2024}),
        ("date: 2024-05-01", {"year": 2024}),
        ("author: Sample Author", {"authors": ("Sample Author",)}),
        ("authors: Author, Sample", {"authors": ("Sample Author",)}),
        ("authors: Sample Author, Jr.", {"authors": ("Sample Author Jr.",)}),
        ("authors: A. One, B. Two, and C. Three", {"authors": ("A. One", "B. Two", "C. Three")}),
        ("authors: One, A.; van Two, B. C.", {"authors": ("A. One", "B. C. van Two")}),
        ("authors: [Food and Drink Group]", {"authors": ("Food and Drink Group",)}),
        ("tags: sorting, small computers", {"tags": ("sorting", "small computers")}),
        ("tags: [no, 3.10]", {"tags": ("no", "3.10")}),
        ("doi: https://doi.org/10.1234/a%3Cb", {"doi": "10.1234/a<b"}),
        ("abstract: ''", {"abstract": ""}),
        ("\ufeff---\r\nabstract: >\r\n  Two\r\n  lines.\r\n---\r\n", {"abstract": "Two lines."}),
        ("title: !!python/name:os.system x", {"title": "x"}),
    ],
)
def test_metadata_as_people_type_it(text, details):
    assert read(text).details == details


def test_empty_file():
    assert read("") == read("# nothing yet\n") == Overrides()


def test_wishes():
    text = "figures:\n  include: [3, Fig. 2b, table IV, eq (1)]\n  exclude: S1\nskip-sections: [3.10, Related work]"
    include = ("figure", "3"), ("figure", "2b"), ("table", "IV"), ("equation", "1")
    assert read(text).wishes == Wishes(include, (("figure", "S1"),), ("3.10", "Related work"))
    assert read("figures: 1, 2").wishes.include == (("figure", "1"), ("figure", "2"))


def test_a_papers_minutes_replace_the_sites_length():
    assert read("minutes: 5").options == {"minutes": 5, "length": None}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("titel: x", "did you mean 'title'"),
        ("minutes: ten", "not a number"),
        ("method: tlak", "did you mean 'talk'"),
        ("year: 24", "four digits"),
        ("url: javascript:alert(1)", "https://"),
        ("authors: One, A., Two, B.", "put ';' between"),
        ("authors: [{name: x}]", "expected text"),
    ],
)
def test_a_harmless_fault_is_reported_and_the_rest_is_kept(text, fault):
    overrides, (found,) = read_overrides(f"{text}\nvenue: Here".encode())
    assert fault in found
    assert overrides == Overrides({"venue": "Here"})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"skp: true", "did you mean 'skip'"),
        (b"hidden: true", "no key 'hidden'"),
        (b"draft: ture", "neither true nor false"),
        (b"skip: true\nskip: false", "line 2: skip is given twice"),
        (b"skip:true", "space after each colon"),
        (b"figures: {exlude: [1]}", "did you mean 'exclude'"),
        (b"title: Sorting: a study", "line 1.*in quotes"),
        ("skip: true".encode("utf-16"), "save it as UTF-8"),
        (b"a: &a [x]\nb: [*a, *a]", "aliases"),
        (b"tags: " + b"[" * 500_000, "nest"),
    ],
    ids=range(10),
)
def test_a_fault_that_may_hide_a_wish_for_privacy_is_an_error(data, message):
    with pytest.raises(SlidesiteError, match=message):
        read_overrides(data)
