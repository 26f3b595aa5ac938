"""`npuemu exec`."""

from __future__ import annotations

import contextlib
import os
import secrets
import tempfile
from pathlib import Path
from typing import Annotated, Any

import typer

from npuemu._debug.options import faults_from_text, find_debugging
from npuemu._transport.local import LocalServer
from npuemu_common.chips import CHIPS, chip_called
from npuemu_common.errors import quoted
from npuemu_common.protocol import FINDINGS_STATUS
from npuemu_server.cli import programs
from npuemu_server.cli.errors import CommandError
from npuemu_server.cli.options import PrivateMemory, ServerAddress, find_operator, memory_size, warn_of_unused
from npuemu_server.cli.results import Results
from npuemu_server.host import usable_memory

# A shared server's quota must serve all of a tenant's sessions.
_PRIVATE_TRACE_EVENTS, _SHARED_TRACE_EVENTS = 1_000_000, 100_000
_FILE_VARIABLES = "NPUEMU_CA", "NPUEMU_CERT", "NPUEMU_KEY", "NPUEMU_SUPPRESSIONS"


def _option(text: str, *flags: str, **settings: Any) -> Any:
    return typer.Option(*flags, help=text, rich_help_panel="Debugging", **settings)


def _size(text: str) -> Any:
    return _option(text, parser=memory_size, metavar="SIZE", show_default="1GiB")


def execute(
    command: Annotated[list[str], typer.Argument(metavar="-- PROGRAM [ARGUMENTS]")],
    address: ServerAddress = None,
    memory: PrivateMemory = None,
    devices: Annotated[int, typer.Option(min=1, max=64, help="The private server's devices.")] = 1,
    sanitize: Annotated[
        bool, _option("Report races and other mistakes as it runs, and then fail.", "--sanitize")
    ] = False,
    separate_tensors: Annotated[
        bool, _option("Sanitize, with each PyTorch tensor in an allocation of its own.", "--separate-tensors")
    ] = False,
    chip: Annotated[
        str | None, _option(f"Take this chip's name and limits: {', '.join(CHIPS)}.", metavar="NAME")
    ] = None,
    check_numerics: Annotated[
        bool, _option("Report the first operator that makes a NaN or an infinity.", "--check-numerics")
    ] = False,
    log_calls: Annotated[bool, _option("Print each call, with its shapes and line.", "--log-calls")] = False,
    dump: Annotated[Path | None, _option("Save operators' inputs and outputs here.", metavar="DIR")] = None,
    dump_operators: Annotated[list[str] | None, _option("Only these, with commas between.", metavar="NAMES")] = None,
    dump_limit: Annotated[int | None, _size("The most that each session dumps.")] = None,
    trace: Annotated[Path | None, _option("Record it for Perfetto and the simulator.", metavar="FILE")] = None,
    faults: Annotated[
        list[str] | None, _option("Trouble to ask for, such as fail_allocation=3.", metavar="SETTINGS")
    ] = None,
    suppressions: Annotated[Path | None, _option("Ignore the findings that this file lists.", metavar="FILE")] = None,
    strict: Annotated[bool, _option("Fail for warnings too.", "--strict")] = False,
    json_file: Annotated[Path | None, _option("Write the findings as JSON.", "--json", metavar="FILE")] = None,
    sarif_file: Annotated[Path | None, _option("Write the findings as SARIF.", "--sarif", metavar="FILE")] = None,
) -> None:
    """Run a program against a server, and end as it does."""
    if (dump_operators or dump_limit) and not dump:
        raise typer.BadParameter("--dump-operators and --dump-limit need --dump")
    faults_from_text("--faults", ",".join(faults or ()))
    names = ",".join(dump_operators or ()).replace(",", " ").split()
    settings = {
        "NPUEMU_SANITIZE": "report" * (sanitize or separate_tensors),
        "PYTORCH_NO_NPU_MEMORY_CACHING": "1" * separate_tensors,
        "NPUEMU_CHIP": chip and chip_called("--chip", chip),
        "NPUEMU_CHECK_NUMERICS": "1" * check_numerics,
        "NPUEMU_LOG_CALLS": "1" * log_calls,
        "NPUEMU_DUMP": dump and str(_empty_folder(dump)),
        "NPUEMU_DUMP_OPERATORS": ",".join(find_operator(name).name for name in names),
        "NPUEMU_DUMP_LIMIT": dump_limit and str(dump_limit),
        "NPUEMU_FAULTS": ",".join(faults or ()),
        "NPUEMU_SUPPRESSIONS": suppressions and str(suppressions),
        "NPUEMU_STRICT": "1" * strict,
    }
    os.environ.update({name: value for name, value in settings.items() if value})
    for name in _FILE_VARIABLES:  # the program may change its folder, as ctest does
        if os.access(path := os.environ.get(name, ""), os.R_OK):
            os.environ[name] = str(Path(path).absolute())
    checks = find_debugging().checks
    is_judged = bool(sanitize or separate_tensors or checks.keys() & {"chip", "check_numerics"})
    if (suppressions or strict or json_file or sarif_file) and not is_judged:
        raise typer.BadParameter(
            "--suppressions, --strict, --json and --sarif need --sanitize, --check-numerics or --chip"
        )
    warn_of_unused(address, memory=bool(memory), devices=devices > 1)
    environment = programs.environment_with_toolkit()
    if checks:
        # torch_npu then makes each call on the thread that asked for it, whose line we can tell.
        environment.setdefault("TASK_QUEUE_ENABLE", "0")
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="npuemu-", ignore_cleanup_errors=True)))
        results = Results(folder, json_file=json_file, sarif_file=sarif_file, trace_file=trace)
        results.ask_for_refusals(environment)
        if is_judged or trace:
            results.ask_for_findings(environment, fails_tests=is_judged)
        if trace:
            results.ask_for_traces(environment, _SHARED_TRACE_EVENTS if address else _PRIVATE_TRACE_EVENTS)
        if not address:
            token = secrets.token_urlsafe()
            options = {
                "memory": memory or usable_memory() // 2 // devices,
                "devices": devices,
                "announce_compiling": True,
            }
            server = LocalServer(token, options | {"tenants": _tenants_for_traces(folder, token) if trace else None})
            stack.callback(server.stop)
            address = server.address
            environment |= {"NPUEMU_TOKEN": token} | dict.fromkeys(
                ("NPUEMU_TLS", "NPUEMU_CA", "NPUEMU_CERT", "NPUEMU_KEY"), ""
            )
        environment["NPUEMU_ADDRESS"] = address
        status = programs.run(command, environment)
        has_errors = results.collect(sums_up=is_judged)
        was_refused = results.tell_of_refusals()
    if status < 0:
        programs.die_of(-status)
    raise typer.Exit(status or (FINDINGS_STATUS if has_errors else int(was_refused)))


def _empty_folder(folder: Path) -> Path:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CommandError(
            f"--dump is {quoted(str(folder), 300)}, which holds something; allowed: a new or empty folder"
        )
    folder.mkdir(parents=True, exist_ok=True)
    return folder.absolute()


def _tenants_for_traces(folder: Path, token: str) -> Path:
    """The usual quota holds only one session's trace. Nobody else can read this folder."""
    (path := folder / "tenants.toml").write_text(
        f'[tenants.default]\ntokens = ["{token}"]\nquota.trace_events = {1 << 30}\n'
    )
    return path
