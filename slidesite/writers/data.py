"""A deck as JSON: all the text that its slides show, with each bullet's source."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from slidesite.config import Options
from slidesite.model.deck import Deck, Slide, Visual

VERSION = 1


def _figure(visual: Visual) -> dict[str, Any]:
    shown = {"kind": visual.kind, "label": visual.label, "caption": visual.caption, "image": visual.image}
    return {**shown, "page": visual.crop.page if visual.crop else None}


def _slide(slide: Slide) -> dict[str, Any]:
    return {
        "kind": slide.kind,
        "title": slide.title,
        "notes": slide.notes,
        "seconds": slide.seconds,
        "bullets": [{"text": b.text, "level": b.level, "source": b.source and asdict(b.source)} for b in slide.bullets],
        "figures": [_figure(visual) for visual in slide.figures],
    }


def deck_json(deck: Deck) -> dict[str, Any]:
    about = {"version": VERSION, "method": deck.method, "language": deck.language, "edited": deck.edited}
    return {**about, "slides": [_slide(slide) for slide in deck.slides]}


def write(deck: Deck, images: Mapping[str, bytes], options: Options) -> bytes:
    return (json.dumps(deck_json(deck), ensure_ascii=False) + "\n").encode()
