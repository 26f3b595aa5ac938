import hmac
import signal
from types import SimpleNamespace

import pytest
import trustme

import npuemu
from harness.apis import GrpcApi, raises
from harness.processes import npuemu_command, run_python, server
from harness.tenants import reload, tenant_server, tenants_toml
from npuemu_server.rpc.access import Access, Credential
from npuemu_server.rpc.server import check_exposure
from npuemu_server.settings import SettingsError, TenantConfig


def issue(authority, folder, name, identity="127.0.0.1"):
    """Writes NAME.pem and NAME.key, and the authority's own certificate as NAME.ca."""
    leaf, paths = authority.issue_cert(identity), [folder / f"{name}.{suffix}" for suffix in ("pem", "key", "ca")]
    for blob, path in zip([leaf.cert_chain_pems[0], leaf.private_key_pem, authority.cert_pem], paths, strict=True):
        blob.write_to_path(path)
    return SimpleNamespace(
        cert=paths[0], key=paths[1], ca=paths[2], flags=["--tls-cert", paths[0], "--tls-key", paths[1]]
    )


def test_tokens_are_needed_on_every_call_and_never_logged(tmp_path):
    with tenant_server(tmp_path, log_level="debug", alice="admin = true", bob="") as process:
        with raises(507033, "UNAUTHENTICATED", "NPUEMU_TOKEN"):
            npuemu.connect(process.address)
        with raises(507033, "UNAUTHENTICATED", "does not know"):
            process.connect("mallory")
        with GrpcApi(process.address, "alice-token") as alice, GrpcApi(process.address, "bob-token") as bob:
            assert [(api.opened.tenant, api.opened.admin) for api in (alice, bob)] == [
                ("alice", True),
                ("bob", False),
            ]
            alice.metadata.pop()
            with raises(507033, "UNAUTHENTICATED"):
                alice.malloc(1)
        log = ""
        for broken in ('tokens = "alice-token"\n', tenants_toml(alice="") * 2, "[tenants.a]\ntokens = [alice-token]"):
            process.tenants_file.write_text(broken)
            log += reload(process)
        process.send_signal(signal.SIGINT)
        assert log.count("kept the old tenants") == 3
        assert "-token" not in log + process.stderr.read()


def test_every_token_is_compared_in_constant_time_whichever_matches(tmp_path, monkeypatch):
    (path := tmp_path / "tenants.toml").write_text(tenants_toml(a="", b="", c=""))
    access = Access(SimpleNamespace(tenants_file=path, config=TenantConfig()))
    compared = []
    monkeypatch.setattr(hmac, "compare_digest", lambda *pair: compared.append(pair) or len(compared) == 1)
    assert access.tenant_of(Credential(bytes(32))).name == "a"
    assert [tuple(map(len, pair)) for pair in compared] == [(32, 32)] * 3


def test_a_private_server_has_a_random_token_and_ignores_a_shared_servers_settings(monkeypatch):
    for name in ("TOKEN", "TENANTS", "TLS_CERT", "CA"):
        monkeypatch.setenv(f"NPUEMU_{name}", "meant-for-another")
    with npuemu.local() as first, npuemu.local() as second:
        with raises(507033, "UNAUTHENTICATED"):
            npuemu.connect(first.address, token=second.token, tls=False)
        npuemu.connect(first.address, token=first.token, tls=False).close()


def test_tls_with_the_token_and_ca_from_the_environment(tmp_path):
    ours, theirs = issue(trustme.CA(), tmp_path, "server"), issue(trustme.CA(), tmp_path, "other")
    with tenant_server(tmp_path, *ours.flags, alice="") as process:
        program = "import npuemu; print(npuemu.connect().tensor(range(1 << 20)).numpy()[-1])"
        result = run_python(
            program, NPUEMU_ADDRESS=process.address, NPUEMU_TOKEN="alice-token\n", NPUEMU_CA=str(ours.ca)
        )
        assert result.stdout == "1048575\n", result.stderr
        with raises(207004, "SERVER_UNREACHABLE", "wants TLS"):
            process.connect("alice")
        with raises(207004, "SERVER_UNREACHABLE", "not from a trusted CA"):
            process.connect("alice", ca=theirs.ca)


def test_tls_to_a_plain_server_and_unusable_files_are_explained(npu_address, tmp_path):
    ours = issue(trustme.CA(), tmp_path, "server")
    with raises(207004, "SERVER_UNREACHABLE", "does not use TLS"):
        npuemu.connect(npu_address, ca=ours.ca)
    with raises(161002, "ARGUMENT_INVALID", "connect: ca", "No such file"):
        npuemu.connect(npu_address, ca=tmp_path / "missing")
    with raises(161002, "ARGUMENT_INVALID", "connect: key is PEM text"):
        npuemu.connect(npu_address, cert=ours.cert, key=ours.key.read_text())
    result = npuemu_command("serve", "--listen=127.0.0.1:0", "--tls-cert", ours.ca, "--tls-key", ours.key)
    assert "are not a PEM certificate and its unencrypted key" in result.stderr


def test_mutual_tls_admits_only_its_ca_and_names_the_tenant(tmp_path):
    authority = trustme.CA()
    ours = issue(authority, tmp_path, "server")
    runner, unknown = (issue(authority, tmp_path, name, f"{name}.example") for name in ("runner", "unknown"))
    forged = issue(trustme.CA(), tmp_path, "forged", "runner.example")
    ci = 'certificate_names = ["runner.example"]\nquota.memory = 4096'
    with tenant_server(tmp_path, *ours.flags, "--tls-client-ca", ours.ca, ci=ci) as process:
        with npuemu.connect(process.address, ca=ours.ca, cert=runner.cert, key=runner.key) as device:
            assert device.memory_info().total == 4096
        with raises(507033, "UNAUTHENTICATED"):
            npuemu.connect(process.address, ca=ours.ca, cert=unknown.cert, key=unknown.key)
        for identity in ({}, {"cert": forged.cert, "key": forged.key}):
            with raises(207004, "SERVER_UNREACHABLE", "client certificate"):
                process.connect("ci", ca=ours.ca, **identity)


def test_sighup_reloads_tenants(tmp_path):
    with tenant_server(tmp_path, log_level="info", alice="", bob="") as process:
        alice, bob = process.connect("alice"), process.connect("bob")
        x = alice.tensor([7])
        process.tenants_file.write_text(tenants_toml(alice='quota.memory = "1 MiB"', carol=""))
        reload(process)
        assert (x.numpy(), alice.memory_info().total) == (7, 1 << 20)
        with raises(107002, "SESSION_LOST", "no longer accepted"):
            bob.malloc(1)
        process.tenants_file.write_text("oops")
        assert "kept the old tenants" in reload(process)
        assert process.connect("carol").malloc(1)


def test_sighup_reloads_certificates_and_keeps_open_sessions(tmp_path):
    old = issue(trustme.CA(), tmp_path, "server")
    with server(*old.flags, "--log-level=info") as process, npuemu.connect(process.address, ca=old.ca) as device:
        new = issue(trustme.CA(), tmp_path, "server")
        reload(process)
        npuemu.connect(process.address, ca=new.ca).close()
        new.key.write_text("oops")
        assert "kept the old certificates" in reload(process)
        npuemu.connect(process.address, ca=new.ca).close()
        assert device.tensor([7]).numpy() == 7


def test_listening_beyond_loopback_needs_authentication_or_insecure():
    result = npuemu_command("serve", "--listen=0.0.0.0:0")
    assert result.returncode == 1
    assert "--insecure" in result.stderr

    # The rest asks the check itself, so that no test listens beyond loopback.
    def check(listen="[::]:1", **given):
        nothing = dict.fromkeys(["tenants_file", "token", "tls", "insecure"])
        check_exposure(SimpleNamespace(listen=listen, **nothing | given))

    for given in ({"insecure": True}, {"token": "t"}, {"tls": SimpleNamespace(client_ca="ca")}, {"listen": "[::1]:1"}):
        check(**given)
    for given in ({"tls": SimpleNamespace(client_ca=None)}, {"listen": "localhost.example:1"}):
        with pytest.raises(SettingsError, match="beyond loopback"):
            check(**given)
