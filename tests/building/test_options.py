from pathlib import Path

import pytest
from built import run

from slidesite.config import OPTIONS, Options
from slidesite.errors import SlidesiteError

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"minutes": "12.0"}, Options(minutes=12)),
        ({"minutes": None}, Options()),
        ({"publish-sources": "yes"}, Options(publish_sources=True)),
        ({"method": "LSA"}, Options(method="lsa")),
        ({"compare": "lsa, lead"}, Options(compare=("lsa", "lead"))),
        ({"compare": ["lsa,lead", "lsa"]}, Options(compare=("lsa", "lead"))),
        ({"weights": "1,0,.5"}, Options(weights=(1, 0, 0.5))),
        ({"title": 2024}, Options(title="2024")),
    ],
)
def test_values_as_people_type_them(given, expected):
    assert Options.parse(given) == expected


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"minuets": 5}, "did you mean 'minutes'"),
        ({"method": "textrnak"}, "did you mean 'textrank'"),
        ({"downloads": ["ppt"]}, "did you mean 'pptx'"),
        ({"minutes": 0}, "between 1 and 180"),
        ({"minutes": "nan"}, "not a number"),
        ({"minutes": True}, "not a number"),
        ({"length": 16}, "between 0.01 and 1"),
        ({"jobs": 1.5}, "whole number"),
        ({"weights": [1, 2]}, "three numbers"),
        ({"colour": "red;} body{"}, "not a colour"),
        ({"site_url": "javascript:alert(1)"}, "https://"),
        ({"publish_sources": "maybe"}, "neither true nor false"),
        ({"logo": "missing.png"}, "no file 'missing.png'"),
    ],
)
def test_bad_values_name_the_option_and_the_way_out(given, message):
    with pytest.raises(SlidesiteError, match=message):
        Options.parse(given)


def test_paths_start_at_the_configuration(tmp_path):
    (tmp_path / "extra.css").touch()
    options = Options.parse({"css": "extra.css", "cache_dir": "new"}, tmp_path)
    assert (options.css, options.cache_dir) == (tmp_path / "extra.css", tmp_path / "new")


def test_every_option_is_a_flag_and_is_documented():
    flags, page = run("build", "--help").output, (DOCS / "options.md").read_text("utf-8")
    for name, declared in OPTIONS.items():
        assert f"--{name.replace('_', '-')}" in flags
        row = next(line for line in page.splitlines() if line.startswith(f"| `{name}` |"))
        assert all(f"`{choice}`" in row for choice in declared.metadata.get("choices", ())), name


def test_two_lengths_are_refused(tmp_path):
    result = run("build", tmp_path, "--minutes", 5, "--length", 0.1)
    assert (result.exit_code, "not both" in result.output) == (2, True)
