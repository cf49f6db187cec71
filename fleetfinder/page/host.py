"""What the page asks of the program that hosts it: to run slow work beside it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeAlias, TypeVar

Product = TypeVar("Product")

SPARE_AFTER_SECONDS = 0.1
"""A spare job begins so late. By then the reply that ordered it has been sent and drawn."""


@dataclass(frozen=True)
class Stage(Generic[Product]):
    """What a long job returns on its way. The host goes on with the `rest`, and meanwhile gives `so_far`."""

    so_far: Product
    rest: "Job[Product]"


Job: TypeAlias = Callable[[], Product | Stage[Product]]


class Jobs(Protocol):
    """One page's jobs in one browser tab. There is at most one job of each kind.

    The page asks again with every reply until a job is done. A job that is no longer asked for may be
    paused, and then dropped; if it is asked for later, it starts afresh.

    A host may run a job in another interpreter. So a job is a `functools.partial` of a module's function,
    it changes nothing that the page holds, and pickle can carry it, its result and its errors.
    """

    have_more_memory: bool
    """Whether a job may use more than a click may."""

    def when_ready(
        self,
        kind: str,
        about: Hashable,
        job: Job[Product],
        patience: float = 0.0,
        *,
        unattended: bool = False,
        spare: bool = False,
    ) -> Product | None:
        """The job's result, or None if it is not ready within `patience` seconds. Raises what it raises.

        The job is started unless the last one of its kind was `about` the same. An `unattended` job goes
        on without being asked for, as long as its browser tab is open. So does a `spare` one, but only
        while nothing else wants the processor.
        """

    def cancel(self, kind: str) -> None:
        """End the job of this kind, and forget its result."""
