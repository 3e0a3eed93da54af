import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from thesis_papers import paper_of, sample_paper

from slidesite.errors import SlidesiteError
from slidesite.scoring import store
from slidesite.scoring.store import Identity, Model, load_model

PAPERS = [sample_paper(seed) for seed in range(3)]
ARRAYS = {"a": np.arange(6, dtype=np.float32).reshape(2, 3), "b": np.array(0.5)}
DATA = Model({"dtr": ARRAYS}, map(Identity.of, PAPERS[:2])).to_bytes()


def archive(manifest, **arrays):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as packed:
        packed.writestr(store.MANIFEST, json.dumps(manifest))
        for name, array in arrays.items():
            np.save(member := io.BytesIO(), array)
            packed.writestr(f"dtr/{name}.npy", member.getvalue())
    return data.getvalue()


def test_arrays_come_back_and_numpy_opens_the_file_too():
    arrays = load_model(DATA).arrays("dtr")
    assert {name: own.tolist() for name, own in arrays.items()} == {"a": [[0, 1, 2], [3, 4, 5]], "b": 0.5}
    assert "c" not in arrays
    assert np.load(io.BytesIO(DATA))["dtr/b"] == 0.5


def test_the_bytes_depend_on_no_order_or_date():
    assert Model({"dtr": dict(reversed(ARRAYS.items()))}, map(Identity.of, PAPERS[1::-1])).to_bytes() == DATA
    assert {own.date_time[0] for own in zipfile.ZipFile(io.BytesIO(DATA)).infolist()} == {1980}


def test_a_paper_is_known_by_its_title_or_by_its_text():
    model, paper = load_model(DATA), PAPERS[0]
    assert model.knows(paper_of(("Method", "Quite another reading."), title="SAMPLE paper: 0."))
    assert model.knows(replace(paper, title="Retitled", abstract=(), sections=paper.sections[:-1]))
    assert not model.knows(PAPERS[2])


def test_papers_without_titles_are_not_one_paper():
    first, second = (replace(paper, title="") for paper in PAPERS[:2])
    assert not Model({}, [Identity.of(first)]).knows(second)


def test_the_identity_holds_no_text():
    manifest = zipfile.ZipFile(io.BytesIO(DATA)).read(store.MANIFEST).decode().lower()
    assert "sample" not in manifest and "sensor" not in manifest


def test_identities_of_format_one_never_change():
    paper = paper_of(("Method", "A thermal sensor improves the optical filter in all of the trials."))
    assert Identity.of(paper) == Identity("c325d9ef9fbe", ("c8e921fd9f45",))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a slidesite model"),
        (b"\x80\x04K\x01.", "not a slidesite model"),
        (DATA[:-30], "damaged"),
        (archive([]), "damaged"),
        (archive({"format": "one"}), "damaged"),
        (archive({"format": 1, "pairs": [3]}), "damaged"),
        (archive({"format": 2}), "newer slidesite; upgrade"),
        (archive({"format": 1, "pairs": []}), "not trained for dtr"),
        (archive({"format": 1, "pairs": []}, b=np.zeros(1)), "lacks the array dtr/a"),
        (archive({"format": 1, "pairs": []}, a=np.array([{}], dtype=object)), "damaged"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_a_clear_error(data, message):
    with pytest.raises(SlidesiteError, match=message):
        load_model(data).arrays("dtr")["a"]


def test_a_model_over_the_limit_is_not_unpacked(monkeypatch):
    monkeypatch.setattr(store, "MODEL_BYTES", 1000)
    with pytest.raises(SlidesiteError, match="unpacks to over"):
        load_model(Model({"dtr": {"a": np.zeros(1000)}}).to_bytes())


@settings(max_examples=200)
@given(at=st.integers(0, len(DATA) - 1), flip=st.integers(1, 255))
def test_a_changed_byte_is_refused_or_harmless(at, flip):
    try:
        array = load_model(DATA[:at] + bytes([DATA[at] ^ flip]) + DATA[at + 1 :]).arrays("dtr")["a"]
    except SlidesiteError:
        return
    assert array.tolist() == ARRAYS["a"].tolist()
