"""Load YAML with every value left as the text that was typed, so that 3.10 stays a section and `no` a language."""

from __future__ import annotations

from typing import Any

import yaml

from slidesite import limits
from slidesite.errors import SlidesiteError

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
NULLS = ("", "~", "null", "Null", "NULL")


def load_mapping(text: str) -> dict[str, Any]:
    """Nested dicts and lists of text, with None where nothing was typed. Tags are ignored, so nothing is run."""
    try:
        _check_shape(text)
        documents = [value for node in yaml.compose_all(text, LOADER) if (value := _value(node)) is not None]
    except yaml.YAMLError as error:
        raise SlidesiteError(_explain(error)) from None
    if len(documents) > 1 or not all(isinstance(document, dict) for document in documents):
        raise SlidesiteError("expected one set of lines such as `minutes: 12`, with a space after each colon")
    return documents[0] if documents else {}


def _check_shape(text: str) -> None:
    """Before any tree is built: nesting overflows the stack, and aliases multiply."""
    depth = 0
    for event in yaml.parse(text, LOADER):
        if isinstance(event, yaml.AliasEvent):
            raise SlidesiteError("aliases (*name) are not read; write the value out, in quotes if it starts with *")
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.YAML_DEPTH:
            raise SlidesiteError(f"values nest more than {limits.YAML_DEPTH} deep; check the brackets and indents")


def _value(node: yaml.Node) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return None if not node.style and node.value in NULLS else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_value(item) for item in node.value]
    mapping = {}
    for key, value in node.value:
        name = key.value if isinstance(key, yaml.ScalarNode) else "{...}"
        if name in mapping:
            raise SlidesiteError(f"line {key.start_mark.line + 1}: {name} is given twice; keep one")
        mapping[name] = _value(value)
    return mapping


def _explain(error: yaml.YAMLError) -> str:
    mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", None) or "an invisible character"
    where = f"line {mark.line + 1}: " if mark else ""
    return f"{where}not valid YAML ({cause}); indent with spaces, and put text that holds ':' or brackets in quotes"
