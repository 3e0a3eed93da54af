import io
import zipfile
from importlib.resources import files

import numpy as np
import pytest

from slidesite.config import SUPERVISED
from slidesite.errors import SlidesiteError
from slidesite.scoring.features import FEATURES
from slidesite.scoring.fitting import fit, to_arrays
from slidesite.scoring.parameters import best_parameters
from slidesite.scoring.store import Model, load_model
from slidesite.scoring.supervised import predict

RANDOM = np.random.default_rng(0)
ROWS = (RANDOM.random((1100, len(FEATURES))) * np.arange(1, len(FEATURES) + 1)).astype(np.float32)
LABELS = ROWS[:, 0] * (ROWS[:, 3] > 2) + RANDOM.normal(0, 0.05, len(ROWS))
OTHERS = [("mlp", {"hidden_layer_sizes": (50,)}), ("dtr", {"max_depth": None}), ("gbr", {"n_estimators": 10})]


@pytest.mark.parametrize(("method", "parameters"), [*((own, best_parameters(own)) for own in SUPERVISED), *OTHERS])
def test_stored_arrays_predict_as_scikit_learn_does(method, parameters):
    estimator = fit(method, ROWS[:400], LABELS[:400], parameters)
    arrays = load_model(Model({method: to_arrays(estimator)}).to_bytes()).arrays(method)
    scores = predict(method, arrays, ROWS)
    assert scores == pytest.approx(estimator.predict(ROWS.astype(float)), abs=1e-5)
    assert np.corrcoef(scores[400:], LABELS[400:])[0, 1] > 0.7


def test_a_threshold_between_neighbouring_floats_still_splits_them():
    rows = np.zeros((2, len(FEATURES)), np.float32)
    rows[0, 0] = np.nextafter(np.float32(1000), np.float32(2000))
    rows[1, 0] = np.nextafter(rows[0, 0], np.float32(2000))
    arrays = to_arrays(fit("dtr", rows, np.array([0.0, 1.0]), {}))
    assert predict("dtr", arrays, rows).tolist() == [0, 1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda own: {"steps": -own["steps"]},
        lambda own: {"steps": own["steps"] + 1},
        lambda own: {"feature": own["feature"] + 50},
        lambda own: {"number": own["number"] * np.nan},
        lambda own: {"roots": np.array(["x"])},
    ],
)
def test_arrays_that_do_not_fit_together_are_a_clear_error(damage):
    arrays = to_arrays(fit("dtr", ROWS, LABELS, {"max_depth": 3}))
    with pytest.raises(SlidesiteError, match="do not fit together"):
        predict("dtr", arrays | damage(arrays), ROWS)


def test_the_shipped_scorers_leave_room_for_the_rest_of_the_package():
    archive = zipfile.ZipFile(io.BytesIO(files("slidesite").joinpath("data", "model.npz").read_bytes()))
    assert 0 < sum(own.compress_size for own in archive.infolist() if own.filename[:3] in SUPERVISED) <= 1_700_000
