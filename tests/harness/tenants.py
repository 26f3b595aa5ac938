"""Servers with a tenants file."""

import contextlib
import signal

import npuemu
from harness.processes import server


def tenants_toml(**tenants):
    """Each tenant's token is its name with "-token" added."""
    return "".join(f'[tenants.{name}]\ntokens = ["{name}-token"]\n{body}\n' for name, body in tenants.items())


@contextlib.contextmanager
def tenant_server(folder, *flags, log_level="warning", **tenants):
    """Gives the process, with `connect(name)` and the path of its `tenants_file`."""
    path = folder / "tenants.toml"
    path.write_text(tenants_toml(**tenants))
    with server("--tenants", path, *flags, NPUEMU_LOG_LEVEL=log_level) as process, contextlib.ExitStack() as devices:
        process.tenants_file = path
        process.connect = lambda name, **options: devices.enter_context(
            npuemu.connect(process.address, token=f"{name}-token", **options)
        )
        yield process


def reload(process):
    """Returns what the server logged."""
    process.send_signal(signal.SIGHUP)
    lines = [process.stderr.readline()]
    while "reloaded" not in lines[-1] and "kept the old" not in lines[-1]:
        assert lines[-1], "the server has died"
        lines.append(process.stderr.readline())
    return "".join(lines)
