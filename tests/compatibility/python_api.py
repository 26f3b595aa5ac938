"""A snapshot of the Python API and the command line, and what a later one has lost.

As a program, it prints the snapshot of whichever npuemu it imports. So it must run on the release too, and can rely on
no private module's name.
"""

import dataclasses
import enum
import importlib
import inspect
import json
import pkgutil
import re
import sys
import typing
from unittest import mock

import typer
from _pytest.fixtures import getfixturemarker

import npuemu

# Users get these from other calls.
NEVER_CONSTRUCTED = {"Buffer", "Device", "Event", "Executor", "Stream", "Tensor"}
PROTOCOL_METHOD = re.compile(r"__(a?enter|a?exit|array|bool|call|contains|dlpack\w*|[gs]etitem|iter|len)__")
POSITIONAL = ("positional-only", "positional or keyword")


def snapshot():
    """Each public name, with a description that must stay as it is, or with a function's parameters."""
    return dict([*exports(), *wire_modules(), *pytest_plugin(), *command_line()])


def losses(old, new):
    for name, before in old.items():
        after = new.get(name)
        if after is None:
            yield f"{name} is gone"
        elif isinstance(before, list) and isinstance(after, list):
            yield from (f"{name}: {loss}" for loss in parameter_losses(before, after))
        elif after != before:
            yield f"{name} was {before}, and is now {after}"


def parameter_losses(old, new):
    positions = {parameter["name"]: position for position, parameter in enumerate(new)}
    for position, before in enumerate(old):
        name = before["name"]
        if name not in positions:
            yield f"{name} is gone"
            continue
        after = new[positions[name]]
        if after["kind"] != before["kind"]:
            yield f"{name} was {before['kind']}, and is now {after['kind']}"
        elif before["kind"] in POSITIONAL and positions[name] != position:
            yield f"{name} has moved"
        if before["default"] not in (None, after["default"]):
            yield f"{name}'s default was {before['default']}, and is now {after['default'] or 'gone'}"
    old_names = {parameter["name"] for parameter in old}
    takes_any_number = any(parameter["kind"] == "variadic positional" for parameter in old)
    for added in new:
        if added["name"] in old_names or added["kind"].startswith("variadic"):
            continue
        if added["default"] is None:
            yield f"{added['name']} is new, and has no default"
        elif takes_any_number and added["kind"] in POSITIONAL:
            yield f"{added['name']} is new, and takes a position from the variadic parameter"


def parameters(function):
    return [
        {
            # Callers cannot see what *args and **kwargs are called.
            "name": {p.VAR_POSITIONAL: "*args", p.VAR_KEYWORD: "**kwargs"}.get(p.kind, p.name),
            "kind": p.kind.description,
            "default": None if p.default is p.empty else repr(p.default),
        }
        for p in inspect.signature(function).parameters.values()
    ]


def exports(module=npuemu):
    for name in module.__all__:
        value, path = getattr(module, name), f"{module.__name__}.{name}"
        if inspect.ismodule(value):
            yield from exports(value)
        elif inspect.isclass(value):
            yield from describe_class(path, value)
        elif callable(value):
            yield from describe_function(path, value)
        else:
            yield path, type(value).__name__


def describe_function(path, function):
    yield path, "an async function" if inspect.iscoroutinefunction(function) else "a function"
    yield f"{path}()", parameters(function)


def describe_class(path, cls):
    yield path, "a class"
    standard = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in sys.stdlib_module_names]
    for base in cls.__mro__[1:]:
        if base in standard or base.__name__ in npuemu.__all__:
            yield f"{path}'s base {base.__name__}", "a base"
    if issubclass(cls, enum.Enum):
        yield from ((f"{path}.{name}", repr(member.value)) for name, member in cls.__members__.items())
        return
    ours = [base for base in cls.__mro__ if base not in standard]
    if cls.__name__ not in NEVER_CONSTRUCTED and any({"__init__", "__new__"} & vars(base).keys() for base in ours):
        yield f"{path}()", parameters(cls)
    if dataclasses.is_dataclass(cls):
        yield from describe_factories(path, cls)
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    if issubclass(cls, npuemu.AclError):
        names |= vars(cls(0, "REASON", "message")).keys()
    for name in sorted(names):
        member = getattr(cls, name, None)
        if PROTOCOL_METHOD.fullmatch(name):
            yield f"{path}.{name}", "a method"
        elif name.startswith("_"):
            continue
        elif inspect.isroutine(member) and callable(member):
            yield from describe_function(f"{path}.{name}", member)
        else:
            yield f"{path}.{name}", "an attribute"


def describe_factories(path, cls):
    """A signature shows only that these fields have a default, and not what it is."""
    for field in dataclasses.fields(cls):
        if field.default_factory is not dataclasses.MISSING:
            yield f"{path}.{field.name}'s default", repr(field.default_factory())


def wire_modules():
    """Only their names: buf checks what is in the messages."""
    for found in pkgutil.iter_modules(importlib.import_module("npuemu.v1").__path__, "npuemu.v1."):
        module = importlib.import_module(found.name)
        for name in dir(module):
            value = getattr(module, name)
            is_imported = inspect.ismodule(value) or getattr(value, "__module__", "").startswith("grpc.")
            if not name.startswith("_") and not is_imported:
                yield f"{found.name}.{name}", "a name"


def pytest_plugin():
    plugin = importlib.import_module("npuemu.pytest_plugin")
    for name, value in vars(plugin).items():
        if marker := getfixturemarker(value):
            yield f"the pytest fixture {marker.name or name}", f"of {marker.scope} scope"
    parser, config = mock.Mock(), mock.Mock()
    plugin.pytest_addoption(parser)
    plugin.pytest_configure(config)
    for method, flags, keywords in parser.mock_calls:
        if method.endswith("addoption"):
            yield from ((f"pytest {flag}", f"by default {keywords.get('default')!r}") for flag in flags)
    for call in config.addinivalue_line.call_args_list:
        yield f"pytest's {call.args[0]}: {re.match('[a-z_]+', call.args[1])[0]}", "registered"


def command_line():
    # The command is caught as it starts, wherever it is defined.
    with mock.patch.object(typer.Typer, "__call__", autospec=True, side_effect=SystemExit) as started:
        try:
            importlib.import_module("npuemu_server.__main__").main()
        except SystemExit:
            app = started.call_args.args[0]
    return describe_command("npuemu", typer.main.get_command(app))


def choices(command, option):
    hint = typing.get_type_hints(command.callback).get(option.name)
    if isinstance(hint, enum.EnumType):
        return [member.value for member in hint]
    return typing.get_args(hint) if typing.get_origin(hint) is typing.Literal else ()


def describe_command(path, command):
    arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
    options = [parameter for parameter in command.params if parameter not in arguments]
    # As a function's parameters, so that defaults are kept and no new one is required.
    inputs = {f"argument {position}": argument for position, argument in enumerate(arguments, 1)}
    inputs |= {max(option.opts, key=len): option for option in options}
    yield (
        f"`{path}`",
        [
            {"name": name, "kind": f"nargs={p.nargs}", "default": None if p.required else repr(p.default)}
            for name, p in inputs.items()
        ],
    )
    for option in options:
        for flag in [*option.opts, *option.secondary_opts]:
            yield f"`{path} {flag}`", "a switch" if option.is_flag else "an option with a value"
            for choice in choices(command, option):
                yield f"`{path} {flag} {choice}`", "a choice"
            for variable in [option.envvar] if isinstance(option.envvar, str) else option.envvar or ():
                yield f"${variable} for `{path} {flag}`", "a variable"
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from describe_command(f"{path} {name}", subcommand)


if __name__ == "__main__":
    json.dump(snapshot(), sys.stdout)
