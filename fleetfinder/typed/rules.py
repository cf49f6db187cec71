"""What a text says of the rules: `fleet: 4 3 2`, `8x8`, `no touching`, `rules: Russian`."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from gameboard import Gap, Grid, InputError
from gameboard.errors import quoted
from gameboard.words import joined
from heatmap.game import PRESETS, Rules
from solitaire.formats.text.lines import TextLine

_NUMBER = r"[0-9]{1,3}\b"
_NAMED_SHIP = rf"([a-z][a-z ]{{2,28}}?)[ (:=]+({_NUMBER})\)?"
_PHRASES = {
    "preset": r"^\W*(?:rules|preset)\s*[:=]\s*([^,;.]+)",
    "fleet": rf"(?<!sunk )\b(?:fleet|ships)(?: is| are)?[\s:=,;(\[\"]*+({_NUMBER}(?:[\s,;-]++{_NUMBER})*+)"
    r"(?!\s*(?:[x×*]|of\b))[)\]\"]?",
    "named fleet": rf"^\W*(?:fleet|ships)\s*[:=]\s*((?:{_NAMED_SHIP}[\s,;]*)+)$",
    "size": rf"(?:\b(?:size|board|grid)[\s:=,]*+)?(?<![\w.])([0-9]{{1,2}} ?(?:[x×]|by) ?{_NUMBER})"
    r"(?: board| grid)?",
    "side": rf"^\W*size\s*[:=,]?\s*\[?({_NUMBER}(?:[\s,]+{_NUMBER})?)\]?",
    "gap": r"\bgap\s*[:=]\s*(none|sides|corners)\b",
    "apart": r"\b(no touching|(?:ships )?(?:(?:can|may|must|do) ?not|can't|don't|never) touch)\b",
    "touching": r"\b(ships (?:can|may) touch|touching allowed)\b",
}
_ABOUT_THE_FLEET = re.compile(r"\W*(?:fleet|ships)\b(?!\W+sunk).*[0-9]", re.IGNORECASE)


class Stated(NamedTuple):
    rules: Rules
    has_fleet: bool
    has_size: bool
    is_given: bool
    """Whether the text says anything at all of the rules."""


def preset_named(name: str) -> Rules | None:
    """By its title or the start of it, whatever the case and the spaces."""

    def letters(text: str) -> str:
        return text.lower().replace(" ", "").replace("-", "")

    wanted = letters(name)
    titles = [title for title in PRESETS if wanted and letters(title).startswith(wanted)]
    return PRESETS[titles[0]] if titles and (len(titles) == 1 or letters(titles[0]) == wanted) else None


def stated_rules(lines: list[TextLine], assumed: Rules) -> tuple[Stated, list[TextLine]]:
    """The rules, and the lines without what they said of them. Raises `InputError`."""
    said: dict[str, str] = {}
    rest = [_without_rules(line, said) for line in lines]
    rules = _preset(said["preset"]) if "preset" in said else assumed
    changes = _changes(said)
    if any(getattr(rules, key) != value for key, value in changes.items() if key in ("grid", "fleet", "gap")):
        rules = replace(rules, **changes, title="")
    stated = Stated(rules, "fleet" in changes or "preset" in said, "grid" in changes, bool(said))
    return stated, [
        line for line, old in zip(rest, lines, strict=True) if line is old or re.search(r"\w", line.text)
    ]


def _without_rules(line: TextLine, said: dict[str, str]) -> TextLine:
    text = line.text
    for topic, pattern in _PHRASES.items():
        if topic == "size" and _ABOUT_THE_FLEET.match(text):
            raise line.error("write the length of every ship, sunk or not: 'fleet: 4 3 3 2'.")
        is_a_row = topic == "size" and not re.search(r"[^\W\dxX]", text) and len(line.words) > 3
        if not is_a_row and (found := re.search(pattern, text, re.IGNORECASE)):
            if said.setdefault(topic, found[1]) != found[1]:
                raise line.error(f"{quoted(found[0].strip())} differs from what was said above.")
            text = text.replace(found[0], " ", 1)
    return line if text == line.text else TextLine(line.number, text)


def _preset(name: str) -> Rules:
    if rules := preset_named(name):
        return rules
    raise InputError(f"There are no rules {quoted(name)}. Choose from {joined(PRESETS, most=len(PRESETS))}.")


def _changes(said: dict[str, str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if fleet := said.get("fleet") or said.get("named fleet"):
        names = tuple(name.strip() for name, _ in re.findall(_NAMED_SHIP, fleet, re.IGNORECASE))
        changes |= {"fleet": _numbers(fleet), "shapes": (), "names": names}
    if size := said.get("size") or said.get("side"):
        changes["grid"] = Grid(_numbers(size)[0], _numbers(size)[-1])
    if said.keys() & {"gap", "apart", "touching"}:
        changes["gap"] = Gap(said.get("gap", "corners" if "apart" in said else "none").lower())
    return changes


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]+", text)))
