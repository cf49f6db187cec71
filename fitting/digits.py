"""Train the picture reader's classifier on digits drawn from fonts. No photo goes into it.

    pip install ".[fitting]"
    python -m fitting.digits /usr/share/fonts /usr/share/texmf/fonts

docs/pictures.md lists the fonts behind the shipped weights.
"""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from solitaire.formats.picture.marks import digits
from solitaire.formats.picture.pixels import Pixels, blurred

_UNSUITED = re.compile(
    r"ital|Ita|obli|slant|unsl|dunh|caps|quot|math|hairline|thin|symbol|D050|Z003|emoji|roman[5-9]|mono[89]",
    re.IGNORECASE,
)
_CANVAS = (140, 110)
_NOT_DIGITS = "xX×+~-/=<>^HEMWNKAkmwn"


def drawn(font: ImageFont.FreeTypeFont, text: str) -> Pixels:
    canvas = Image.new("L", _CANVAS)
    ImageDraw.Draw(canvas).text((_CANVAS[0] / 2, _CANVAS[1] / 2), text, 255, font, "mm")
    return np.array(canvas)


def clean_glyphs(fonts: Sequence[Path], random: np.random.Generator) -> list[list[Pixels]]:
    """The drawings of each class."""
    classes: list[list[Pixels]] = [[] for _ in range(digits.OTHER + 1)]
    for path in fonts:
        font = ImageFont.truetype(path, 64)
        for label, text in enumerate("0123456789?"):
            classes[label].append(drawn(font, text))
        classes[digits.TWO_DIGITS] += [drawn(font, str(number)) for number in random.integers(10, 40, 5)]
        classes[digits.OTHER] += [drawn(font, sign) for sign in random.choice(list(_NOT_DIGITS), 6)]
        classes[digits.OTHER] += [
            np.rot90(classes[digit][-1], random.choice([1, 3])) for digit in (1, 2, 3, 4, 5, 6, 7, 9)
        ]
        classes[digits.OTHER] += [np.rot90(classes[digit][-1], 2) for digit in (3, 4, 7)]
        classes[digits.OTHER].append(blot(random))
    return classes


def blot(random: np.random.Generator) -> Pixels:
    canvas = np.zeros(_CANVAS[::-1], np.uint8)
    radius = int(random.integers(14, 26))
    if random.random() < 0.6:
        return np.asarray(cv2.circle(canvas, (70, 55), radius, 255, -1))
    return np.asarray(cv2.rectangle(canvas, (70 - radius, 55 - radius), (70 + radius, 55 + radius), 255, -1))


def photographed(glyph: Pixels, random: np.random.Generator) -> Pixels | None:
    """As a poor camera shows it: thickened, tilted, small, blurred and grainy. Then cut out by its ink."""
    thicken = random.choice([1, 1, 1, 2, 3, 4])
    ink = cv2.dilate(np.ascontiguousarray(glyph), np.ones((thicken, thicken), np.uint8))
    height, width = ink.shape
    tilt = cv2.getRotationMatrix2D((width / 2, height / 2), random.normal(0, 3), 1)
    tilt[0, 1] += random.normal(0, 0.06)
    scale = random.uniform(0.16, 0.6)
    is_jagged = random.random() < 0.15  # A picture on the web that was shrunk without smoothing.
    if is_jagged:
        scale = random.uniform(0.16, 0.3)
    small = cv2.resize(
        cv2.warpAffine(ink, tilt, (width, height)),
        None,
        fx=scale * random.uniform(0.8, 1.2),
        fy=scale,
        interpolation=cv2.INTER_LINEAR if is_jagged else cv2.INTER_AREA,
    )
    soft = blurred(small, 0.3 if is_jagged else random.uniform(0.3, 0.4 + 7 * scale))
    soft /= soft.max() + 1e-6
    soft += blurred(random.normal(0, random.uniform(0, 0.2), soft.shape), 0.9)
    large = cv2.resize(soft, None, fx=0.6 / scale, fy=0.6 / scale, interpolation=cv2.INTER_CUBIC)
    rows, columns = np.nonzero(large > random.uniform(0.33, 0.6))
    if len(rows) < 20:
        return None
    top, bottom, left, right = np.maximum(
        np.array([rows.min(), rows.max() + 1, columns.min(), columns.max() + 1]) + random.integers(-1, 2, 4),
        0,
    )
    return large[top:bottom, left:right] if min(bottom - top, right - left) >= 2 else None


def examples(classes: list[list[Pixels]], count: int, random: np.random.Generator) -> tuple[Pixels, Pixels]:
    glyphs, labels = [], []
    for label in np.minimum(random.integers(len(classes) + 1, size=count), digits.OTHER):
        glyph = photographed(classes[label][random.integers(len(classes[label]))], random)
        if glyph is not None:
            glyphs.append(glyph)
            labels.append(label)
    batches = [digits.features(glyphs[start : start + 1000]) for start in range(0, len(glyphs), 1000)]
    return np.vstack(batches), np.array(labels)


def main() -> None:
    from sklearn.neural_network import MLPClassifier

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="where to look for .ttf and .otf files")
    parser.add_argument("--examples", type=int, default=70_000)
    parser.add_argument("--output", type=Path, default=digits.WEIGHTS)
    options = parser.parse_args()

    found = {path.name: path for folder in options.folders for path in folder.rglob("*.[ot]tf")}
    fonts = [path for name, path in sorted(found.items()) if not _UNSUITED.search(name)]
    random = np.random.default_rng(0)
    inputs, labels = examples(clean_glyphs(fonts, random), options.examples, random)
    network = MLPClassifier((160,), alpha=0.01, n_iter_no_change=3, early_stopping=True, random_state=0)
    network.fit(inputs, labels)
    weights = {
        "hidden": network.coefs_[0],
        "hidden_bias": network.intercepts_[0],
        "output": network.coefs_[1],
        "output_bias": network.intercepts_[1],
    }
    np.savez_compressed(options.output, **{name: array.astype(np.float16) for name, array in weights.items()})
    print(f"{len(fonts)} fonts; right on {network.best_validation_score_:.1%} of held-out drawings.")


if __name__ == "__main__":
    main()
