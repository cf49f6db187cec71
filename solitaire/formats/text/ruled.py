"""Grids drawn with lines: `|` and `-`, box-drawing signs, a Markdown table, or `[ ]` around each square."""

import re

from solitaire.formats.text.lines import TextLine

_UPRIGHTS = "│┃║╎┆┊¦"
_BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))
_PLAIN_LINES = str.maketrans(dict.fromkeys(_BOX_DRAWING, "=") | dict.fromkeys(_UPRIGHTS, "|"))
_STROKES = re.compile(r"[-=+|:_\s]+")
_JOINED_STROKES = re.compile(r"--|==|__|-\+-|:-|-:")
_MARKDOWN_RULE = re.compile(r"[-|\s]+")
_LONG_WORD = re.compile(r"[^\W\d_]{5}")
_PACKED_DASHES = re.compile(r"--|__")
_BRACKETED = re.compile(r"\[([^\[\]]{0,4})\]")


def without_ruling(lines: list[TextLine], blank: str = "") -> list[TextLine]:
    """A ruled grid's rows with tabs between their squares, as a spreadsheet gives them, and no rules.

    An empty square becomes `blank`. A bar that only frames the grid, or parts it from its margins,
    becomes a space.
    """
    lines = [TextLine(line.number, _with_bars(line.text)) for line in lines]
    barred = [line for line in lines if "|" in line.text and not _is_rule(line)]
    if sum(not _LONG_WORD.search(line.text) for line in barred) < 2 and len(barred) < 3:
        return _without_underlining(lines)
    rules = {line for line in lines if _is_rule(line)} - _packed_rows(lines, barred)
    if _is_under_a_markdown_heading(barred, rules):
        rules.add(barred.pop(1))
    if _has_an_empty_heading(lines, barred, rules):
        rules.add(barred.pop(0))
    if max(line.text.strip().strip("|").count("|") for line in barred) > 2 or _has_bars_throughout(barred):
        rows = _between_bars(barred, blank)
    else:
        rows = {line: line.text.replace("|", " ") for line in lines}
    return [TextLine(line.number, rows.get(line, line.text)) for line in lines if line not in rules]


def _with_bars(text: str) -> str:
    if len(_BRACKETED.findall(text)) > 1 and not re.search(r"\]\s*[^\s\[].*\[", text):
        text = re.sub(r"\]\s*\[|[\[\]]", "|", text)
    return text.translate(_PLAIN_LINES)


def _is_rule(line: TextLine) -> bool:
    return bool(_STROKES.fullmatch(line.text) and _JOINED_STROKES.search(line.text))


def _without_underlining(lines: list[TextLine]) -> list[TextLine]:
    """With no bars, unbroken dashes are a rule unless other rows are packed with dashes too."""
    rules = [line for line in lines if len(line.words) == 1 and len(line.words[0]) > 2 and _is_rule(line)]
    rows = [line for line in lines if line not in rules]
    is_spaced = sum(len(line.words) > 2 and not _LONG_WORD.search(line.text) for line in rows) > 1
    is_packed = any(_PACKED_DASHES.search(line.text) and not _LONG_WORD.search(line.text) for line in rows)
    return rows if is_spaced and not is_packed else lines


def _packed_rows(lines: list[TextLine], barred: list[TextLine]) -> set[TextLine]:
    """Between rows such as `|--3-|`, the line `|----|` is one more row."""
    packed = {
        len(line.text.strip()) for line in barred if re.search(r"\|\S*[-_][^\s|]|[^\s|][-_]", line.text)
    }
    return {
        line
        for line in lines
        if len(line.text.strip()) in packed and re.fullmatch(r"\s*\|[-_]+\|\s*", line.text)
    }


def _is_under_a_markdown_heading(barred: list[TextLine], rules: set[TextLine]) -> bool:
    """Whether the second line is the shortest rule, `|-|-|`, in a table whose rows do not use `-`."""
    others = [line for line in barred if line is not barred[1]]
    is_dashes = "-" in barred[1].text and _MARKDOWN_RULE.fullmatch(barred[1].text)
    return bool(
        is_dashes and not rules and not any("|-" in line.text or "- " in line.text for line in others)
    )


def _has_an_empty_heading(lines: list[TextLine], barred: list[TextLine], rules: set[TextLine]) -> bool:
    """Markdown insists on a heading. A blank one is no row if a square board follows it."""
    is_blank_above_the_rule = not barred[0].text.strip("| ") and rules == set(
        lines[lines.index(barred[0]) :][1:2]
    )
    return is_blank_above_the_rule and len(barred) == barred[0].text.count("|")


def _has_bars_throughout(barred: list[TextLine]) -> bool:
    """Whether bars part every two squares of a narrow grid."""
    parts = [part.strip() for line in barred for part in line.text.split("|")]
    has_inner_bars = all("|" in line.text.strip().strip("|") for line in barred)
    return has_inner_bars and all(len(part) < 2 or part.isalnum() for part in parts)


def _between_bars(barred: list[TextLine], blank: str) -> dict[TextLine, str]:
    """What lies outside a frame is no square. A line of headings may lack the frame, or the bars."""
    rows = {line: [part.strip() for part in line.text.split("|")] for line in barred}
    widest = max(map(len, rows.values()))
    full = [parts for parts in rows.values() if len(parts) == widest]
    left, right = ([parts[end] for parts in full] for end in (0, -1))
    flush = sum(line.text.startswith("|") and line.text.rstrip().endswith("|") for line in barred)
    is_boxed = 2 * flush > len(barred) and not any("||" in line.text for line in barred)
    framed_left = _is_frame(left, opposite=right) or (is_boxed and not any(left))
    framed_right = _is_frame(right, opposite=left) or (is_boxed and not any(right))
    for parts in rows.values():
        if framed_left and not parts[0]:
            parts.pop(0)
        if framed_right and parts and not parts[-1]:
            parts.pop()
    return {line: "\t".join(part or blank for part in parts) for line, parts in rows.items()}


def _is_frame(edge: list[str], opposite: list[str]) -> bool:
    """Nothing lies beyond a frame. Opposite it is the frame too, or a margin with at most a blank corner."""
    return not any(edge) and (not any(opposite) or all(opposite[1:]) or all(opposite[:-1]))
