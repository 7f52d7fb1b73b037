"""Typed options, from flags, TOML or Python. Unknown keys are refused."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple, cast, dataclass_transform

import msgspec
from msgspec import inspect

from tsc.core.errors import OptionError, unknown
from tsc.core.resources import CONFIGS


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(msgspec.field,))
class Options(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Base of every record that a user fills in."""


_LARGEST = 1e12  # an upper bound also excludes inf and nan


def about(
    description: str, *, search: tuple[float, float] | None = None, log: bool = False, **bounds: Any
) -> msgspec.Meta:
    """Annotate an option: its help text, its bounds (`ge`, `gt`, `le`) and the range `tsc tune` searches."""
    return msgspec.Meta(description=description, extra={"search": search, "log": log} if search else None, **bounds)


Positive = Annotated[float, msgspec.Meta(gt=0, le=_LARGEST)]
NonNegative = Annotated[float, msgspec.Meta(ge=0, le=_LARGEST)]
Fraction = Annotated[float, msgspec.Meta(ge=0, le=1)]
_MOST_COUNTED = 1_000_000
Count = Annotated[int, msgspec.Meta(ge=1, le=_MOST_COUNTED)]
Whole = Annotated[int, msgspec.Meta(ge=0, le=_MOST_COUNTED)]
FIRST_RESERVED_SEED = 2_000_000_000  # seeds from here on belong to training, validation and tuning
Seed = Annotated[int, msgspec.Meta(ge=0, lt=FIRST_RESERVED_SEED)]


def with_defaults[T: Options](kind: type[T], name: str, **defaults: Any) -> type[T]:
    """The same options, with their help and bounds, and other defaults."""
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    fields = [(option, types[option], value) for option, value in defaults.items()]
    return cast(type[T], msgspec.defstruct(name, fields, bases=(kind,), kw_only=True))


def convert[T: Options](values: Mapping[str, Any], kind: type[T], what: str = "option") -> T:
    """Check `values` and build the record. Keys may use hyphens for underscores."""
    tidy = _tidy(values, inspect.type_info(kind), what)
    try:
        return msgspec.convert(tidy, kind, strict=False)
    except msgspec.ValidationError as error:
        reason, _, place = str(error).replace("`", "").partition(" - at $.")
        given = f" = {tidy[place]!r}" if place in tidy else ""
        reason = reason.replace("Expected object, got str", "Expected NAME=VALUE pairs, or a table")
        raise OptionError(f"Bad {what} {place}{given}: {reason}" if place else reason) from None


def _tidy(value: Any, kind: inspect.Type, what: str) -> Any:
    """Normalise keys through nested records, so that a mistyped one gets a suggestion."""
    if isinstance(kind, inspect.Metadata):
        return _tidy(value, kind.type, what)
    if isinstance(kind, inspect.UnionType) and len(kind.types) == 2 and kind.includes_none and value is not None:
        return _tidy(value, next(of for of in kind.types if not isinstance(of, inspect.NoneType)), what)
    if isinstance(value, Path) or (isinstance(kind, inspect.StrType) and type(value) is int):  # ids such as 209
        return str(value)
    if isinstance(kind, inspect.LiteralType) and isinstance(value, str) and value not in kind.values:
        raise unknown(f"value of {what}", value, map(str, kind.values))
    if isinstance(kind, inspect.StructType) and isinstance(value, str) and "=" in value:  # as a flag: a=1,b=2
        value = {name.strip(): item.strip() for name, _, item in (part.partition("=") for part in value.split(","))}
    if isinstance(kind, inspect.StructType) and isinstance(value, Mapping):
        fields = {field.name: field.type for field in kind.fields}
        tidy = {}
        for key, item in value.items():
            name = key.replace("-", "_")
            if name not in fields:
                raise unknown(what, key, fields)
            tidy[name] = _tidy(item, fields[name], what)
        return tidy
    if isinstance(kind, inspect.DictType) and isinstance(value, Mapping):
        return {key: _tidy(item, kind.value_type, what) for key, item in value.items()}
    if isinstance(kind, inspect.VarTupleType | inspect.ListType):
        if isinstance(kind.item_type, inspect.StructType) and isinstance(value, str | Mapping | Options):
            value = [value]  # one record, whose commas part its fields
        if isinstance(value, str):
            value = [item.strip() for item in value.split(",")]
        items = [value] if isinstance(value, int | float | Path) else value
        if isinstance(items, list | tuple | range):
            return [_tidy(item, kind.item_type, what) for item in items]
    return value


class Described(NamedTuple):
    """One option, for help texts and searches."""

    name: str
    kind: inspect.Type  # without None and annotations
    default: Any
    description: str
    search: tuple[float, float] | None
    log: bool

    @property
    def choices(self) -> tuple[Any, ...]:
        return self.kind.values if isinstance(self.kind, inspect.LiteralType) else ()


def describe(kind: type[Options]) -> list[Described]:
    record = inspect.type_info(kind)
    assert isinstance(record, inspect.StructType)
    described = []
    for field in record.fields:
        of, description = field.type, ""
        extra: dict[str, Any] = {}
        while isinstance(of, inspect.Metadata | inspect.UnionType):
            if isinstance(of, inspect.Metadata):
                description = (of.extra_json_schema or {}).get("description", description)
                extra = of.extra or extra
                of = of.type
            else:
                of = next(option for option in of.types if not isinstance(option, inspect.NoneType))
        default = None if field.default is msgspec.NODEFAULT else field.default
        described.append(Described(field.name, of, default, description, extra.get("search"), extra.get("log", False)))
    return described


def spelt(value: Any) -> str:
    """An option's value as `--set` takes it."""
    if isinstance(value, tuple | list):
        return ",".join(map(spelt, value))
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else "" if value is None else str(value)


def parse_assignments(assignments: Iterable[str]) -> dict[str, str]:
    """Read `--set OPTION=VALUE` flags. `convert` turns the text into the option's type."""
    pairs = [assignment.partition("=") for assignment in assignments]
    for name, equals, _ in pairs:
        if not equals:
            raise OptionError(f"--set takes OPTION=VALUE, but got '{name}'")
    return {name.strip(): value.strip() for name, _, value in pairs}


def find_config(name: str | Path) -> Path:
    """A TOML file by its path, or a bundled one by its name."""
    path = Path(name).expanduser()
    if path.is_file():
        return path
    bundled = {config.stem: config for config in CONFIGS.glob("*.toml")}
    if path.parent in (Path(), Path("configs")) and path.name.removesuffix(".toml") in bundled:
        return bundled[path.name.removesuffix(".toml")]
    if path.suffix or path.parent != Path():
        raise OptionError(f"Config file '{name}' does not exist")
    raise unknown("config", str(name), bundled)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise OptionError(f"'{path}' is not valid TOML: {error}") from None
