"""Where one kernel's compiled code is kept. Whatever is wrong with the disk, the kernel is compiled again.

numba's own files are an index and its entries, and it trusts what they hold: damaged code aborts the
process. Here each entry is one file that starts with a digest of the rest.
"""

import hashlib
import logging
import pickle
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile

_DIGEST_BYTES = hashlib.sha256().digest_size


class Store(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], fingerprint: str) -> None:
        super().__init__(function)
        self._cache_file = _Files(self.cache_path, self._impl.filename_base, fingerprint)
        self.has_failed = False

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except OSError as error:
            self.has_failed = True
            _warn_once(error.strerror)


class _Files(IndexDataCacheFile):  # type: ignore[misc]
    """A key stands for the types of the arguments and for the processor."""

    def __init__(self, folder: str, name: str, fingerprint: str) -> None:
        super().__init__(folder, name, fingerprint)
        self._folder, self._name, self._fingerprint = folder, name, fingerprint

    def load(self, key: Any) -> Any:
        try:
            saved = self._path(key).read_bytes()
        except OSError:
            return None
        digest, content = saved[:_DIGEST_BYTES], saved[_DIGEST_BYTES:]
        return pickle.loads(content) if hashlib.sha256(content).digest() == digest else None

    def save(self, key: Any, data: Any) -> None:
        content = self._dump(data)
        with self._open_for_write(self._path(key)) as file:
            file.write(hashlib.sha256(content).digest() + content)

    def _path(self, key: Any) -> Path:
        inputs = repr((self._fingerprint, numba.__version__, key)).encode()
        return Path(self._folder, f"{self._name}-{hashlib.sha256(inputs).hexdigest()[:16]}.nbc")


@cache
def _warn_once(cause: str) -> None:
    logging.getLogger(__name__).warning(
        "The compiled engines cannot be kept (%s), so the next start will be slow too. "
        "NUMBA_CACHE_DIR can name another folder for them.",
        cause,
    )
