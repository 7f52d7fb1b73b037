"""A mypy plugin that leaves out NumPy's overloads for arrays of a fixed rank.

NumPy 2.6 has 64 overloads of indexing alone. mypy tries them all at each level of an expression, and takes hours on
`a[b[c[d]]]`. Our array types state no rank, so the general overloads that remain check the same things.
"""

from mypy.nodes import OverloadedFuncDef
from mypy.plugin import Plugin
from mypy.types import (
    Instance,
    Overloaded,
    TupleType,
    Type,
    TypeVarType,
    UninhabitedType,
    UnionType,
    UnpackType,
    get_proper_type,
)


def is_fixed(shape: Type) -> bool:
    match shape := get_proper_type(shape):
        case UnionType():
            return all(map(is_fixed, shape.items))
        case TupleType():  # a tuple of Never is how NumPy writes an unknown rank
            return not any(isinstance(axis, UninhabitedType | UnpackType) for axis in shape.items)
    return False


def names_rank(kind: Type) -> bool:
    match kind := get_proper_type(kind):
        case Instance() if kind.type.fullname == "numpy.ndarray":
            return is_fixed(kind.args[0])
        case TypeVarType():
            return names_rank(kind.upper_bound)
        case UnionType():
            return all(map(names_rank, kind.items))
        case TupleType():
            return any(map(names_rank, kind.items))
    return False


class AnyRank(Plugin):
    def __init__(self, options):
        super().__init__(options)
        self._seen = set()

    def _prune(self, name: str) -> None:
        if name.startswith("numpy.") and name not in self._seen:
            self._seen.add(name)
            function = getattr(self.lookup_fully_qualified(name), "node", None)
            if isinstance(function, OverloadedFuncDef) and isinstance(function.type, Overloaded):
                forms = function.type.items
                general = [form for form in forms if not any(map(names_rank, form.arg_types))]
                forms[:] = general or forms

    get_function_signature_hook = get_method_signature_hook = _prune


def plugin(version: str) -> type[Plugin]:
    return AnyRank
