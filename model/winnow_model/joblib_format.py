"""Read a model of format 1, which joblib wrote, without running code from it.

Such a file is a pickle with each array's bytes spliced in after its description. The pickle may name only
the few things below, and gets a stand-in for each: neither joblib nor NumPy ever unpickles any of it.
"""

import bz2
import gzip
import io
import lzma
import math
import pickle
import zlib
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, cast

import numpy as np

# joblib chose by the file's suffix, and took zlib for all that it did not know.
_DECOMPRESSORS: dict[bytes, Callable[[bytes], bytes]] = {
    b"\x78": zlib.decompress,
    b"\x1f": gzip.decompress,
    b"B": bz2.decompress,
    b"\xfd": lzma.decompress,
    b"\x5d": lzma.decompress,
}


def read_joblib(stored: bytes) -> dict[str, Any]:
    decompress = _DECOMPRESSORS.get(stored[:1], bytes)
    content = _Unpickler(io.BytesIO(decompress(stored))).load()
    return {**content, "arrays": {name: held.array for name, held in content.get("arrays", {}).items()}}


class _Dtype:
    def __init__(self, code: str, *_flags: object) -> None:
        self.dtype = np.dtype(code)
        if self.dtype.kind not in "biufSU":  # An array of objects would be a pickle within the pickle.
            raise pickle.UnpicklingError(f"{self.dtype} is not a plain type")

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.dtype = self.dtype.newbyteorder(state[1])


class _Unpickler(pickle.Unpickler):
    def __init__(self, stream: io.BytesIO) -> None:
        class Array:
            def __setstate__(self, state: dict[str, Any]) -> None:
                if state["numpy_array_alignment_bytes"]:
                    stream.read(ord(stream.read(1)))
                dtype, shape = state["dtype"].dtype, state["shape"]
                values = np.frombuffer(bytearray(stream.read(math.prod(shape) * dtype.itemsize)), dtype)
                self.array = values.reshape(shape, order=state["order"])

        self._stand_ins = {
            ("joblib.numpy_pickle", "NumpyArrayWrapper"): Array,
            ("numpy", "ndarray"): None,
            ("numpy", "dtype"): _Dtype,
            ("numpy._core.multiarray", "scalar"): lambda kind, raw: np.frombuffer(raw, kind.dtype).item(),
        }
        # Given a stream that can peek, pickle would read ahead into an array's bytes.
        super().__init__(cast(io.BytesIO, SimpleNamespace(read=stream.read, readline=stream.readline)))

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in self._stand_ins:
            raise pickle.UnpicklingError(f"{module}.{name} has no place in a model")
        return self._stand_ins[module, name]
