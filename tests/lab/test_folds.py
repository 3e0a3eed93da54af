from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from thesis_papers import paper_of

from slidesite.errors import SlidesiteError
from slidesite.lab.folds import groups, make_folds
from slidesite.lab.pairs import Lesson, Pair
from slidesite.model.comparison import AuthorSlides
from slidesite.scoring.store import Identity


def pairs_by(*authors):
    papers = [paper_of(title=f"Paper {at}", authors=tuple(own)) for at, own in enumerate(authors)]
    return [Pair(paper.title, "", paper, AuthorSlides(()), Lesson(Identity.of(paper))) for paper in papers]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Sample Author", "S. Author", True),
        ("Sample Äuthor", "AUTHOR, Sample B.", True),
        ("Sample Author Jr.", "Sample Author", True),
        ("Sample Author", "Second Author", False),
        ("Sample Author", "Sample Writer", False),
        ("", "", False),
    ],
)
def test_spellings_of_one_name(first, second, same):
    assert (len(set(groups(pairs_by([first], [second]), "author"))) == 1) == same


def test_authors_link_papers_in_chains():
    pairs = pairs_by(["A One", "B Two"], ["C Three", "B Two"], ["C Three"], [])
    assert groups(pairs, "author") == [0, 0, 0, 1]
    assert groups(pairs, "first-author") == [0, 1, 1, 2]
    assert groups(pairs, "paper") == [0, 1, 2, 3]


def test_a_copy_of_a_tested_paper_never_trains():
    pairs = pairs_by([], [], [])
    folds = make_folds([*pairs, replace(pairs[0], name="copy")], 2, None, "paper")
    assert {fold.test: fold.train for fold in folds} == {(0,): (1, 2), (1,): (0, 2, 3)}


@given(st.lists(st.lists(st.sampled_from("abcdefghijklmnop"), max_size=2), max_size=12), st.integers(2, 3))
def test_each_pair_is_tested_once_and_no_author_crosses_a_fold(authors, count):
    authors = [*authors, ["x"], ["y"], ["z"]]
    folds = make_folds(pairs_by(*authors), len(authors), count, "author")
    assert len(folds) == count and all(fold.test for fold in folds)
    assert sorted(at for fold in folds for at in fold.test) == list(range(len(authors)))
    for fold in folds:
        assert sorted(fold.test + fold.train) == list(range(len(authors)))
        assert not {name for at in fold.test for name in authors[at]} & {n for at in fold.train for n in authors[at]}


def test_more_folds_than_groups_is_a_clear_error():
    with pytest.raises(SlidesiteError, match="the pairs form 1 by author"):
        make_folds(pairs_by(["A One"], ["A One"]), 2, 2, "author")
