"""Telling titles and remarks from the puzzle. A line that could be either is refused, never dropped."""

import re

from solitaire.formats.text.lines import TextLine, with_words

_WORD = re.compile(r"[^\W\d_]{2,}")
_SQUARES = re.compile(r"[-\d.?_~#+<>^ov]+|\w")
_DECORATION = re.compile(r"\s*(```\w*|={3,}|\*{3,})\s*")
_DATE = r"[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}|[0-9]{1,2}[./][0-9]{1,2}[./]20[0-9]{2}"
_WORDLESS_TITLE = re.compile(rf"#[0-9]+|[(\[][0-9]+[)\]]|(?:[-=*]+ |[(\[])?(?:{_DATE})(?: [-=*]+|[)\]])?")
_COMMENT = re.compile(r"\s*(?://|/\*|<!--|%|#++ ++[0-9][-0-9./x]*+(?: [0-9]+:[0-9:]+)?[\s,;]*$)")
"""Other lines that begin with `#` may be rows of a ship puzzle."""
_UNDERLINE = re.compile(r"\s*(-{3,}|_{3,})\s*")


def is_decoration(line: TextLine) -> bool:
    """A code fence or a rule."""
    return bool(_DECORATION.fullmatch(line.text))


def is_prose(line: TextLine) -> bool:
    """Whether this is a title or a remark: it has words, and is not mostly squares."""
    if is_decoration(line) or _COMMENT.match(line.text) or _WORDLESS_TITLE.fullmatch(" ".join(line.words)):
        return True
    if not any(word.strip("ovOV") for word in _WORD.findall(line.text)):  # Those letters are ship pieces.
        return False
    if line.text.lstrip().startswith("#") or "://" in line.text:
        return True
    if "" in line.fields:
        return not any(map(_SQUARES.fullmatch, line.fields))
    if len(line.words) == 1:
        return line.text.count(".") + line.text.count("-") < 2
    squares = [word for word in line.words if _SQUARES.fullmatch(word)]
    return sum(word in (".", "-", "_", "0") for word in squares) < 2 or 2 * len(squares) <= len(line.words)


def without_prose(lines: list[TextLine]) -> list[TextLine]:
    """The lines between any titles above and any remarks below, less any comments.

    A grid need not state its height, so a line that could be a damaged row is kept, to be refused.
    """
    wordy = set(filter(is_prose, lines))
    rows = [line for line in with_words(lines) if line not in wordy]
    if not rows:
        return []
    prose = {line for line in wordy if not _could_be_row(line, like=rows[len(rows) // 2])}
    data = [line.number for line in with_words(lines) if line not in prose]
    start = max((line.number for line in prose if line.number < data[0]), default=0)
    end = min((line.number for line in prose if line.number > data[-1]), default=lines[-1].number + 1)
    comments = {line for line in prose if line.text.lstrip().startswith("#") or _COMMENT.match(line.text)}
    return [line for line in lines if start < line.number < end and line not in comments]


def without_underlines(lines: list[TextLine]) -> list[TextLine]:
    """Dashes right under a title, unless the line below suggests that they are a packed row."""
    underlines = set()
    for title, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        if _UNDERLINE.fullmatch(line.text) and line.number == title.number + 1 and is_prose(title):
            if re.fullmatch(r"[-_?0-9]+", below.text.strip()) and line.text.strip()[0] in below.text:
                raise line.error("if this is a row, put an empty line above it. If an underline, remove it.")
            underlines.add(line)
    return [line for line in lines if line not in underlines]


def _could_be_row(line: TextLine, like: TextLine) -> bool:
    """Whether a line has as many parts as a row, and at least half of them are squares."""
    if len(line.fields) == len(like.fields) > 1 and any(line.fields[1:]):
        squares = [not field or bool(_SQUARES.fullmatch(field)) for field in line.fields]
    elif len(line.words) == len(like.words) > 1:
        squares = [bool(_SQUARES.fullmatch(word)) for word in line.words]
    elif len(line.words) == len(like.words) and len(line.words[0]) == len(like.words[0]):
        squares = [sign in "0123456789.?-_" for sign in line.words[0]]
    else:
        return False
    return 2 * sum(squares) >= len(squares)
