"""JSON without its quotes, `{hits: [B2]}`, which every shell passes on alike.

YAML is not quite this: it has no `{gap:none}`, and takes the `#` of a ship for a comment.
"""

import re
from collections.abc import Callable
from functools import cache
from json import JSONDecodeError

from lark import Lark, Token, Tree, UnexpectedInput

_GRAMMAR = r"""
    ?value: object | list | WORD
    object: "{" (WORD ":" value ("," WORD ":" value)*)? "}"
    list: "[" (value ("," value)*)? "]"
    WORD: /[^\s{}\[\]:,]+/
    %ignore /\s+/
"""
_CONSTANT = re.compile(r"true|false|null|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")


def loads(
    text: str, constant: Callable[[str], object], pairs: Callable[[list[tuple[str, object]]], object]
) -> object:
    """`constant` reads a number, `true`, `false` or `null`, and `pairs` makes an object.

    Raises `JSONDecodeError`, with its place in this very text.
    """

    def value(node: Tree[Token] | Token) -> object:
        if isinstance(node, Token):
            return constant(node) if _CONSTANT.fullmatch(node) else str(node)
        if node.data == "list":
            return [value(item) for item in node.children]
        return pairs(list(zip(map(str, node.children[::2]), map(value, node.children[1::2]), strict=True)))

    try:
        return value(_parser().parse(text))
    except UnexpectedInput as error:
        is_cut_short = getattr(error, "token", None) == ""
        place = len(text) if is_cut_short else error.pos_in_stream or 0
        raise JSONDecodeError("A comma, a colon or a bracket is missing or astray", text, place) from None


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="value", parser="lalr")
