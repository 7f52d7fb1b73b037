"""Pickle classes that a script or a notebook defines, their options included."""

import dis
import io
import sys
from functools import partial
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle
import msgspec

_META_FIELDS = ("gt", "ge", "lt", "le", "multiple_of", "pattern", "min_length", "max_length", "description", "extra")


class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle alone would copy a record's class without its fields.

    `modules` are those referred to, and `names` all that the copied code mentions.
    """

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.modules: set[str] = set()
        self.names: set[str] = set()

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType | FunctionType | BuiltinFunctionType | type):
            module = value.__name__ if isinstance(value, ModuleType) else value.__module__ or "builtins"
            self.modules.add(module)
        if isinstance(value, CodeType):
            self.names.update(word for name in value.co_names for word in name.split("."))
            self.modules.update(step.argval for step in dis.get_instructions(value) if step.opname == "IMPORT_NAME")
        if isinstance(value, msgspec.Meta):
            return partial(msgspec.Meta, **{name: getattr(value, name) for name in _META_FIELDS}), ()
        if isinstance(value, type) and issubclass(value, msgspec.Struct) and not _is_importable(value):
            fields = [(one.name, one.type, one.default, one.default_factory) for one in msgspec.structs.fields(value)]
            behaviour = (FunctionType, property, classmethod, staticmethod)
            methods = {name: member for name, member in vars(value).items() if isinstance(member, behaviour)}
            return _record_class, (value.__name__, value.__bases__, fields, methods)
        return super().reducer_override(value)


def _is_importable(kind: type) -> bool:
    return kind.__module__ != "__main__" and getattr(sys.modules.get(kind.__module__), kind.__name__, None) is kind


def _record_class(name: str, bases: tuple[type, ...], fields: list[Any], methods: dict[str, Any]) -> type:
    made: list[Any] = [
        (field, kind, default if factory is msgspec.NODEFAULT else msgspec.field(default_factory=factory))
        for field, kind, default, factory in fields
    ]
    return msgspec.defstruct(name, made, bases=bases, module="__main__", namespace=methods, kw_only=True)


def dumps(value: Any) -> bytes:
    Pickler(buffer := io.BytesIO()).dump(value)
    return buffer.getvalue()
