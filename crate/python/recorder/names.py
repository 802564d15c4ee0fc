"""Editions of the course spell one name in several ways: `isWin`, `is_win`, `iswin`."""

from __future__ import annotations

import re


def folded(name: str) -> str:
    """Gives the same text for every spelling of a name."""
    return name.replace("_", "").lower()


def in_snake_case(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
