"""The function that workers run for a build. The main process names it without importing the pipeline."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from slidesite.build.keys import option_files, option_paths
from slidesite.errors import Problem, SlidesiteError
from slidesite.pipeline.job import Job, Published, Setting


class Task:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._stamps = self._stamp()
        # A cluster shares no disk, so the files that options name travel along. The model is in `setting`.
        self._files = option_files(replace(setting.options, model=None)) if setting.options.scheduler else {}

    def __call__(self, job: Job) -> Published:
        from slidesite.pipeline.paper import publish

        if not self._files:
            return publish(self.setting, job)
        with TemporaryDirectory(prefix="slidesite-") as folder:
            paths = {name: self._unpack(name, Path(folder, name)) for name in self._files}
            options = replace(self.setting.options, **paths)  # type: ignore[arg-type]
            try:
                published = publish(replace(self.setting, options=options), job)
            except SlidesiteError as error:
                error.source = self._at_home(error.source, paths)
                raise
        problems = tuple(Problem(self._at_home(p.source, paths), p.message) for p in published.problems)
        return replace(published, problems=problems)

    def is_current(self) -> bool:
        """False once a template or the like has changed, when a result no longer belongs to its key."""
        return self._stamp() == self._stamps

    def _stamp(self) -> list[object]:
        paths = option_paths(self.setting.options).values()
        files = [file for path in paths for file in (path, *(path.rglob("*") if path.is_dir() else ()))]
        return [(file, os.path.exists(file) and file.stat().st_mtime_ns) for file in files]  # noqa: PTH110

    def _unpack(self, option: str, folder: Path) -> Path:
        for name, data in self._files[option].items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        name = getattr(self.setting.options, option).name
        return folder / str(name)

    def _at_home(self, source: str, paths: dict[str, Path]) -> str:
        """Name a file as the user knows it."""
        for option, path in paths.items():
            source = source.replace(str(path), str(getattr(self.setting.options, option)))
        return source
