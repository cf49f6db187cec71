"""Links as forums, chats and mail hand them on: escaped, in brackets, emphasised, tracked or redirected."""

import re
from urllib.parse import unquote

from gameboard.errors import quoted
from solitaire.formats.text.lines import TextLine, with_words
from solitaire.formats.text.prose import is_decoration, is_prose

ENDS = r"""\s"'`<>()\[\]{}*~|,;\\\u2018-\u201f\u00ab\u00bb\u3001-\u3011\u2600-\u27bf\U0001f000-\U0001faff"""
"""For a character class: the signs that end a link or an ID, since none of them can be part of one."""
START = rf"(?<![^{ENDS}_=:#])"
"""Where a link with no host, or an ID, may begin."""
PUNCTUATION = "!?:_"
"""What else may follow a link with no space. A full stop may too, but it is a sign in some links."""

_MARKDOWN_ESCAPE = re.compile(r"\\([-_*.+=&#?])")
_CLOSING = re.compile(rf"(?:[?&#][^{ENDS}]*+|\[/\w++\]|</\w++>|[{ENDS}{PUNCTUATION}.])*+")
_CODE = re.compile(r"/[0-9]+/[0-9]|:[0-9-]+,")
_ROW = re.compile(r"[-\s\d.,;?_~#+<>^ov]{3,}")


def unescaped(text: str) -> str:
    """Undo the escapes of HTML, of Markdown, and of a redirection, which may hold an escaped address."""
    return unquote(unquote(_MARKDOWN_ESCAPE.sub(r"\1", text.replace("&amp;", "&"))))


def check_what_follows(line: TextLine, rest: str, lines: list[TextLine], what: str, *, whole: bool) -> None:
    """Only remarks may follow a link or an ID, which ends where `rest` of its line begins.

    Either may stop early, so one that was broken in two would read as another puzzle. Unless it is known
    to be `whole`, or a bracket or the like closes it, an empty line must therefore come before any remark.
    """
    closed = whole or rest[:1].strip() not in ("", ",", ";")
    tail = TextLine(line.number, _CLOSING.sub("", rest, count=1))
    for other in with_words([tail, *(other for other in lines if other.number > line.number)]):
        if closed:
            remark = other is tail or not _ROW.fullmatch(other.text)
        else:
            remark = other.number > line.number + 1 and is_prose(other)
        if (not remark or _CODE.search(other.text)) and not is_decoration(other):
            raise other.error(
                f"{quoted(other.text.strip())} follows the {what}. If it is part of the {what}, "
                "join the two; if not, remove it."
            )
