"""The Sphinx extension: incremental builds, the toctree, problems and other builders."""

import lxml.html
import pytest
from site_hosts import broken_links, holding, run, sphinx_project, write


def sphinx(project, *arguments, builder="html", check=True):
    out = project.parent / f"{project.name}-out"
    return out, run("sphinx", "-b", builder, "-W", "-j2", "-q", *arguments, project, out, cwd=project, check=check)


def menu(page):
    return lxml.html.parse(page).xpath("//*[@class='sphinxsidebar']//li[contains(@class, 'toctree')]/a/text()")


def test_incremental_builds_follow_the_papers_and_leave_the_sources_alone(tmp_path, small_papers):
    # A common recipe runs every source through Jinja, and MyST takes every Markdown file for a page.
    conf = """source_suffix = {'.rst': 'restructuredtext', '.md': 'restructuredtext'}
html_theme_options = {'sidebar_collapse': False}
def setup(app):
    app.connect('source-read', lambda app, name, text: text.__setitem__(0, text[0].replace('Aardvarks', 'Spoilt')))
"""
    pages = {"other.rst": ":orphan:\n\nOther\n=====\n", "papers/notes.md": "Unpublished notes"}
    sphinx_project(tmp_path, pages, conf=conf)
    before = sorted(tmp_path.rglob("*"))
    out, _ = sphinx(tmp_path)
    assert sorted(tmp_path.rglob("*")) == before
    assert menu(out / "other.html") == ["Talks", "Comparison", "Aardvarks", "Zebrafish"]
    assert holding(out, "Unpublished notes") == []

    write(small_papers, {"second.yml": "skip: true", "first.yml": "title: Antelopes\nmethod: lead"})
    sphinx(tmp_path)
    assert menu(out / "other.html") == ["Talks", "Comparison", "Antelopes"]
    assert holding(out, "Zebrafish") == holding(out, "decks/second") == holding(out, "Aardvarks") == []
    assert not (out / "talks/decks/second").exists()
    assert broken_links(out, from_disk=True) == []

    # Once another page lists the index, the root document no longer does.
    listing = {
        "index.rst": "Home\n====\n\n.. toctree::\n\n   other\n",
        "other.rst": "Other\n=====\n\n.. toctree::\n\n   talks/index\n",
    }
    write(tmp_path, listing)
    sphinx(tmp_path)
    assert menu(out / "index.html") == ["Other", "Talks", "Comparison", "Antelopes"]


def test_the_users_own_index_is_kept_and_lists_the_pages(tmp_path, small_papers):
    sphinx_project(tmp_path, {"index.rst": "Ours\n====\n\n.. slidesite-list::\n"}, options={"path": "."})
    out, _ = sphinx(tmp_path, builder="dirhtml")
    assert lxml.html.parse(out / "index.html").xpath("//section/h1/text()") == ["Ours"]
    assert menu(out / "index.html") == ["Comparison", "Aardvarks", "Zebrafish"]
    assert broken_links(out) == []


def test_the_output_may_lie_in_the_source_folder(tmp_path, small_papers):
    sphinx_project(tmp_path)
    run("sphinx", "-W", "-q", ".", "out", cwd=tmp_path)
    assert len(list((tmp_path / "out").rglob("index.html"))) == 5  # home, index, comparison and two papers


def test_problems_are_warnings_and_the_rest_is_built(tmp_path, small_papers):
    (small_papers / "broken.pdf").write_bytes(b"not a PDF")
    sphinx_project(tmp_path, {"index.rst": "Home\n====\n\n.. slidesite-deck:: frist.tei.xml\n"})
    out, done = sphinx(tmp_path, check=False)
    bad_paper, bad_name = done.output.splitlines()
    assert done.returncode == 1 and "broken.pdf" in bad_paper
    assert "index.rst:4" in bad_name and "did you mean 'first.tei.xml'" in bad_name
    assert (out / "talks/decks/first/deck.html").is_file()


@pytest.mark.parametrize(
    ("options", "arguments", "message"),
    [({"minuts": 5}, (), "did you mean 'minutes'"), ({}, ("-Dslidesite_minutes=0",), "not between")],
)
def test_a_wrong_option_is_one_line(tmp_path, options, arguments, message):
    sphinx_project(tmp_path, options=options)
    _, done = sphinx(tmp_path, *arguments, check=False)
    (line,) = done.output.splitlines()
    assert done.returncode and message in line


def test_other_builders_go_on_without_the_decks(tmp_path, small_papers):
    page = "Home\n====\n\n.. slidesite-deck:: first\n\n.. toctree::\n\n   talks/index\n"
    sphinx_project(tmp_path, {"index.rst": page})
    out, _ = sphinx(tmp_path, builder="text")
    assert "Talks" in (out / "index.txt").read_text("utf-8")
    assert not list(out.rglob("deck.html"))
