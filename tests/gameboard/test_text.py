import pytest

from gameboard import InputError
from gameboard.text import decode, find_json, parse_json, plain


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_the_same_in_every_encoding_and_line_end(encoding):
    assert decode("No\r\nRätsel\r3\n".encode(encoding)) == "No\nRätsel\n3\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\x03\x04\x14\x00\x00", "save it as CSV"), (b"\xff\xfea", "UTF-16"), (b" " * 1_000_001, "1 MB")],
    ids=["workbook", "cut short", "large"],
)
def test_bytes_that_are_not_text_are_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(data)


def test_nesting_is_counted_outside_strings_only():
    assert parse_json('["' + "[" * 99 + '"]') == ["[" * 99]
    assert str(parse_json("[" * 20 + "]" * 20)).count("[") == 20
    with pytest.raises(InputError, match="deeper than the limit of 20"):
        parse_json("[" * 21 + "]" * 21)


def test_a_whole_number_may_be_written_with_a_point():
    assert repr(parse_json("[3.0, 3e0, 0.5]")) == "[3, 3, 0.5]"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"hits": [], "hits": []}', "'hits' twice"),
        ("[NaN]", "'NaN'"),
        ("[1e999]", "'1e999'"),
        ("9" * 5000, "not a usable number"),
        ('{"a": [1', "closing bracket"),
        ("{'a': 1}", "column 2.*straight double quotes"),
        ('{"a": 1,\n}', "line ., column.*remove the comma"),
        ("[1, 2 , ]", "remove the comma"),
        ("[1,, 2]", "column 4.*expecting value"),
        ("{hits: [B2 B3]}", "column 12, near 'B3]}'"),
        ("{hits: [B2],\n misses [E5]}", "line 2, column 9"),
        ("{hits: [B2,]}", "remove the comma"),
        ("{hits: [B2]", "closing bracket"),
        ("{hits: [], hits: []}", "'hits' twice"),
        ("{} {}", "more follows its end"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_json(text)


def test_an_object_may_do_without_its_quotes():
    found = parse_json("{gap:none, fleet:[3.0, [###, .#.]], sunk_by: {B3:null}, id: 007, 4: true}")
    assert found == {
        "gap": "none",
        "fleet": [3, ["###", ".#."]],
        "sunk_by": {"B3": None},
        "id": "007",
        "4": True,
    }


def test_a_pdf_is_named():
    with pytest.raises(InputError, match=r"PDF.*screenshot"):
        decode(b"%PDF-1.7\n\0")


def test_json_is_found_under_a_title_with_true_line_numbers():
    assert find_json('My game\n```json\n{"a": 1}\n```\n') == {"a": 1}
    assert find_json("[1] is a footnote") is None
    with pytest.raises(InputError, match="line 4"):
        find_json('Title\n\n{"a":\n?}')


def test_plain_text_cannot_steer_a_terminal():
    assert plain("a\x1b[2Jb\nc\u202ed é") == "a [2Jb c d é"
