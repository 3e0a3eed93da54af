"""Find the options that an MkDocs project sets for a paper, so that a command gives the deck that its site shows."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import Any

from slidesite.build.places import inside
from slidesite.config import parse_option
from slidesite.errors import SlidesiteError, blame


def project_options(paper: Path, names: Collection[str]) -> tuple[Path | None, dict[str, Any]]:
    """The nearest mkdocs.yml whose papers folder holds the paper, and those of the named options that it sets."""
    path = paper.parent.resolve() / paper.name
    for file in (folder / name for folder in path.parents for name in ("mkdocs.yml", "mkdocs.yaml")):
        with blame(str(file)):
            given = _plugin(file) if file.is_file() else {}
            if given and inside(paper.parent, file.parent / Path(str(given.get("papers", "papers"))).expanduser()):
                return file, {name: parse_option(name, given[name], file.parent) for name in names if name in given}
    return None, {}


def _plugin(file: Path) -> dict[str, Any]:
    import yaml
    from mkdocs.exceptions import ConfigurationError
    from mkdocs.utils.yaml import get_yaml_loader, yaml_load

    if b"slidesite" not in file.read_bytes():
        return {}
    # MkDocs's own loader would run the Python that tags name. This one knows !ENV, and passes over other tags.
    loader = get_yaml_loader(yaml.SafeLoader)
    loader.add_multi_constructor("", lambda *_: None)
    try:
        with file.open("rb") as source:
            config = yaml_load(source, loader)
    except (ConfigurationError, TypeError) as error:
        raise SlidesiteError("this cannot be read; run `mkdocs build` to see why") from error
    plugins = config.get("plugins") if isinstance(config, dict) else None
    for plugin in plugins if isinstance(plugins, list) else [plugins]:
        if isinstance(plugin, dict) and isinstance(given := plugin.get("slidesite"), dict):
            return {str(name).replace("-", "_"): value for name, value in given.items() if value is not None}
    return {}
