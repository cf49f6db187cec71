"""The forms of Salvo, as the command line and the Python API name them."""

from typing import Literal, TypeAlias, get_args

from fleetfinder.settings import one_of
from heatmap.game import Salvo

SalvoForm: TypeAlias = Literal["which-shots", "which-ships", "how-many"]


def salvo_of(form: str | None) -> Salvo | None:
    """Raises `InputError` for a name that is not a `SalvoForm`."""
    if form is None:
        return None
    one_of(form, "The form of Salvo", get_args(SalvoForm))
    return Salvo(form.replace("-", " "))
