"""Read what people type by hand: text files, and the metadata values in them."""

from __future__ import annotations

import re
import unicodedata
from urllib.parse import unquote

from slidesite.config import WEB_ADDRESS
from slidesite.errors import SlidesiteError


def decode(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SlidesiteError("this is not UTF-8 text; save it as UTF-8") from error
    if "\0" in text:  # UTF-16 without its mark passes for UTF-8
        raise SlidesiteError("this is not UTF-8 text; save it as UTF-8")
    return re.sub("\r\n?", "\n", unicodedata.normalize("NFC", text))


def one_line(text: str) -> str:
    """Without control characters, which XML cannot hold, or halves of characters, which nothing can."""
    return " ".join(re.sub("[\0-\x1f\x7f\ud800-\udfff\ufffe\uffff]", " ", text).split())


def year_of(text: str) -> int:
    """The year of "2024", "2024-05-01" or "May 2024"."""
    years = set(re.findall(r"(?<!\d)[12]\d{3}(?!\d)", text))
    if len(years) != 1:
        raise SlidesiteError(f"'{text}' is not a year; write four digits, such as 2024")
    return int(years.pop())


def doi_of(text: str) -> str:
    """The DOI alone, also where it was given as a link."""
    found = re.search(r"10\.\d{4,9}/\S+", unquote(text) if "://" in text else text)
    if not found:
        raise SlidesiteError(f"'{text}' is not a DOI; write it as 10.1234/abc")
    return found[0]


def url_of(text: str) -> str:
    """Only web addresses, since a link of another scheme could run a script or name a local file."""
    address = f"https://{text}" if text.startswith("www.") else text
    if not re.fullmatch(WEB_ADDRESS[0], address):
        raise SlidesiteError(f"'{text}' is not {WEB_ADDRESS[1]}")
    return address


def split_list(text: str) -> tuple[str, ...]:
    """Items typed on one line, between semicolons or else commas."""
    return tuple(dict.fromkeys(filter(None, map(one_line, text.split(";" if ";" in text else ",")))))
