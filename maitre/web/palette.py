"""Shades of the restaurant's colour that can be read, whatever that colour is."""

from __future__ import annotations

import colorsys
from dataclasses import dataclass

WHITE, BLACK = "#ffffff", "#000000"
READABLE = 4.6  # WCAG's 4.5, and a little for a browser's rounding
VISIBLE = 2.0


@dataclass(frozen=True)
class Shades:
    """`on_fill` can be read on `fill`, and `ink` on `tint` and on every surface."""

    fill: str
    on_fill: str
    ink: str
    tint: str


def shades(colour: str, surface: str, faintest: str) -> Shades:
    """`faintest` is the background on which ink is hardest to read."""
    away = max((WHITE, BLACK), key=lambda end: contrast(end, surface))
    fill = _moved(colour, away, [surface], VISIBLE) if away == WHITE else colour
    tint = mix(surface, fill, 0.22 if away == WHITE else 0.1)
    on_fill = max((WHITE, BLACK), key=lambda end: contrast(end, fill))
    wanted = READABLE * (1.4 if away == WHITE else 1)  # Thin light text needs more than the rule asks.
    return Shades(fill, on_fill, _moved(colour, away, [tint, faintest], wanted), tint)


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(base: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _moved(colour: str, towards: str, backgrounds: list[str], wanted: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    levels = (lightness + ((towards == WHITE) - lightness) * percent / 100 for percent in range(100))
    steps = ("#" + bytes(round(255 * c) for c in colorsys.hls_to_rgb(hue, level, saturation)).hex() for level in levels)
    return next((step for step in steps if all(contrast(step, back) >= wanted for back in backgrounds)), towards)


def _luminance(colour: str) -> float:
    linear = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in bytes.fromhex(colour[1:]))
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
