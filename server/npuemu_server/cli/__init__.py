"""The `npuemu` command."""

from __future__ import annotations

import os
import sys
from typing import Annotated, NoReturn

import typer

from npuemu import AclError, __version__
from npuemu_server.cli import calibrate, diff, execute, health, list_ops, precompile, run, serve, simulate, smi, toolkit
from npuemu_server.cli.errors import CommandError, say
from npuemu_server.settings import SettingsError

app = typer.Typer(pretty_exceptions_enable=False, add_completion=False, rich_markup_mode="markdown")
app.command("serve")(serve.serve)
app.command("toolkit")(toolkit.toolkit)
app.command("exec", context_settings={"allow_interspersed_args": False})(execute.execute)
app.command("diff")(diff.diff)
app.command("smi")(smi.smi)
app.command("simulate")(simulate.simulate)
app.command("calibrate")(calibrate.calibrate)
app.command("health")(health.health)
app.command("precompile")(precompile.precompile)
app.command("ops")(list_ops.list_ops)
app.command("run", context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(run.run)


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An emulated Ascend-style NPU, served over gRPC."""
    if version:
        print(f"npuemu {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    # gRPC's own log lines would bury our one line. It reads this when the first channel or server is made.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    try:
        sys.exit(app(prog_name="npuemu", standalone_mode=False))
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except (AclError, CommandError, SettingsError) as error:
        _fail(str(error), 1)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit would try to flush it again
        _fail(str(error), 1)


def _fail(message: str, status: int) -> NoReturn:
    say(message)
    sys.exit(status)
