"""The model file: a zip of plain NumPy arrays and one JSON manifest, which `numpy.load` opens too. Never a pickle."""

from __future__ import annotations

import hashlib
import io
import json
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from slidesite.errors import SlidesiteError
from slidesite.limits import MB, MODEL_BYTES
from slidesite.model.paper import Paper

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Arrays = Mapping[str, NDArray[Any]]

FORMAT = 1
MANIFEST = "slidesite.json"
NO_DATE = (1980, 1, 1, 0, 0, 0)
WAY_OUT = "make it again with `slidesite train`"
# What zipfile, json and numpy raise on bad bytes.
DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, OSError, MemoryError, RuntimeError, LookupError, TypeError, ValueError
)  # fmt: skip

OPENING = 40  # letters and digits that stand for a sentence: readers differ more on where it ends
SKETCH = 16  # sentences that stand for a paper
SKETCH_FOUND = 6  # of them make it the same paper; boilerplate gives one or two
NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Identity:
    """Hashes that tell a paper again when it is renamed, retitled or read another way. They hold none of its text."""

    title: str
    sentences: tuple[str, ...]

    @classmethod
    def of(cls, paper: Paper) -> Identity:
        # The smallest hashes are a sample that another reading of the paper draws too.
        return cls(_title_mark(paper), tuple(sorted(_sentence_marks(paper))[:SKETCH]))


def _plain(text: str) -> str:
    return NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKD", text).casefold())


def _mark(plain: str) -> str:
    return hashlib.blake2s(plain.encode(), digest_size=6).hexdigest()


def _title_mark(paper: Paper) -> str:
    plain = _plain(paper.title)
    return _mark(plain) if plain else ""


def _sentence_marks(paper: Paper) -> set[str]:
    openings = (_plain(sentence.text[: 2 * OPENING])[:OPENING] for sentence in paper.sentences)
    return {_mark(opening) for opening in openings if len(opening) == OPENING}


def matches(paper: Paper, identities: Sequence[Identity]) -> list[int]:
    """The positions of the identities that are this paper's."""
    title, marks = _title_mark(paper), _sentence_marks(paper)
    return [
        at
        for at, known in enumerate(identities)
        if (title and known.title == title) or len(marks.intersection(known.sentences)) >= SKETCH_FOUND
    ]


class Model:
    """Each learner's arrays, and the identity of the pairs that they were learned from."""

    def __init__(self, learners: Mapping[str, Arrays], pairs: Iterable[Identity] = ()) -> None:
        self.learners = learners
        self.pairs = tuple(pairs)

    def arrays(self, learner: str) -> Arrays:
        if learner not in self.learners:
            raise SlidesiteError(f"the model was not trained for {learner}; run `slidesite train --method {learner}`")
        return self.learners[learner]

    def knows(self, paper: Paper) -> bool:
        """Whether it was trained on this paper's pair."""
        return bool(matches(paper, self.pairs))

    def to_bytes(self) -> bytes:
        import numpy as np

        pairs = sorted({(pair.title, pair.sentences) for pair in self.pairs})
        manifest = {"format": FORMAT, "pairs": [{"title": title, "sentences": marks} for title, marks in pairs]}
        members = {MANIFEST: json.dumps(manifest).encode()}
        for learner, arrays in self.learners.items():
            for name, array in arrays.items():
                np.save(buffer := io.BytesIO(), array, allow_pickle=False)
                members[f"{learner}/{name}.npy"] = buffer.getvalue()
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name in sorted(members):
                info = zipfile.ZipInfo(name, NO_DATE)
                info.create_system = 3  # else it records the platform
                archive.writestr(info, members[name], zipfile.ZIP_DEFLATED, 9)
        return packed.getvalue()


class _Packed(Mapping[str, Any]):
    """One learner's arrays, each unpacked on first use."""

    def __init__(self, archive: zipfile.ZipFile, learner: str) -> None:
        members = (name for name in archive.namelist() if name.startswith(f"{learner}/"))
        self._members = {name.partition("/")[2].removesuffix(".npy"): name for name in members}
        self._archive, self._learner = archive, learner
        self._unpacked: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        import numpy as np

        if name not in self._members:
            raise _Missing(f"the model lacks the array {self._learner}/{name}; {WAY_OUT}")
        if name not in self._unpacked:
            with _reading():
                data = io.BytesIO(self._archive.read(self._members[name]))
                self._unpacked[name] = np.lib.format.read_array(data, allow_pickle=False)
        return self._unpacked[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)


class _Missing(SlidesiteError, KeyError):
    """Also a KeyError, so that `in` and `get` work as on any mapping."""


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise SlidesiteError(f"this is not a slidesite model, or it is damaged; {WAY_OUT}") from error


@lru_cache(2)
def load_model(data: bytes | None = None) -> Model:
    """A model from its file's bytes, or the shipped one."""
    with _reading():
        packed = files("slidesite").joinpath("data", "model.npz").read_bytes() if data is None else data
        archive = zipfile.ZipFile(io.BytesIO(packed))
        if sum(member.file_size for member in archive.infolist()) > MODEL_BYTES:
            raise SlidesiteError(f"the model unpacks to over {MODEL_BYTES // MB} MB; train a smaller one")
        manifest = json.loads(archive.read(MANIFEST))
        if manifest["format"] > FORMAT:
            raise SlidesiteError(
                f"the model has format {manifest['format']}, from a newer slidesite; upgrade slidesite, or {WAY_OUT}"
            )
        # Damage is reported once and now, rather than by each paper that needs the damaged array.
        if data is not None and archive.testzip():
            raise zipfile.BadZipFile
        pairs = [Identity(str(pair["title"]), tuple(map(str, pair["sentences"]))) for pair in manifest["pairs"]]
    learners = sorted({name.partition("/")[0] for name in archive.namelist() if "/" in name})
    return Model({learner: _Packed(archive, learner) for learner in learners}, pairs)
