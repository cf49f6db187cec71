"""Letters of other alphabets that look like Latin ones, and how to say so in a message."""

import unicodedata

_CYRILLIC = dict(zip("АВЕКМНОРСТУХІЈЅЗаеорсухіјѕ", "ABEKMHOPCTYXIJS3aeopcyxijs", strict=True))  # noqa: RUF001
_GREEK = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEZHIKMNOPTYXov", strict=True))  # noqa: RUF001
LATIN_LOOKS = _CYRILLIC | _GREEK
"""What each look-alike passes for."""


def alphabet_of(letter: str) -> str:
    """`Latin`, `Cyrillic`, `Greek` and so on."""
    return unicodedata.name(letter, "unnamed").split()[0].capitalize()


def disguised_letter(word: str) -> str | None:
    """The first look-alike in a text that would pass for Latin as a whole, unlike a real Russian word."""
    foreign = [letter for letter in word if letter.isalpha() and not letter.isascii()]
    return foreign[0] if foreign and all(letter in LATIN_LOOKS for letter in foreign) else None


def letter_name(letter: str) -> str:
    """`the Cyrillic letter U+0412, which only looks like the Latin B`, with the letter itself shown too."""
    name = f"the {alphabet_of(letter)} letter {letter} (U+{ord(letter):04X})"
    if letter not in LATIN_LOOKS:
        return name
    look = LATIN_LOOKS[letter]
    return f"{name}, which only looks like the {'digit' if look.isdigit() else 'Latin'} {look}"
