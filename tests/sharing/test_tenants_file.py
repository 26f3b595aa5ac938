import pytest

from npuemu_server.settings import Quota, SettingsError, TenantConfig
from npuemu_server.tenants_file import read_tenants

ALICE = '[tenants.alice]\ntokens = "secret"\n'


def read(tmp_path, content):
    path = tmp_path / "tenants.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_tenants(path, TenantConfig(lease_seconds=5))


def test_a_file_from_windows_with_defaults_left_out(tmp_path):
    text = "\ufeff" + (ALICE + 'weight = 2\n[tenants.alice.quota]\nmemory = "2 GB"\n').replace("\n", "\r\n")
    entry = read(tmp_path, text)["alice"]
    assert (entry.tokens, entry.config) == (
        ["secret"],
        TenantConfig(weight=2, lease_seconds=5, quota=Quota(memory=2 * 10**9)),
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "tenants: Field required"),
        (ALICE.replace("tenants", "tenant"), "[tenants.NAME]"),
        ('[tenants]\nsecret = "alice"', "[tenants.NAME]"),
        ('secret = "alice"', "[tenants.NAME]"),
        (
            ALICE + "wieght = 2",
            "tenants.alice.wieght is not a setting; allowed there: tokens, certificate_names, weight",
        ),
        (ALICE + "quota.ram = 2", "tenants.alice.quota.ram is not a setting; allowed there: memory"),
        (ALICE + "weight = 0", "tenants.alice.weight: Input should be greater"),
        (ALICE + "weight = nan", "tenants.alice.weight"),
        (ALICE + 'admin = "no"', "tenants.alice.admin"),
        (ALICE + 'quota.memory = "lots"', "tenants.alice.quota.memory: 'lots' is not a size"),
        (ALICE + "quota.queued_commands = 5", "512"),
        (ALICE.replace("secret", "a secret"), "no spaces"),
        (ALICE + ALICE.replace("alice", "bob"), "alice and bob share tokens"),
        ("[tenants.alice]", "neither tokens nor certificate_names"),
        (ALICE.replace('"', ""), "not valid TOML: Invalid value (at line 2"),
        (ALICE.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_mistake_names_the_key_and_never_the_token(tmp_path, content, words):
    with pytest.raises(SettingsError) as caught:
        read(tmp_path, content)
    assert words in str(caught.value)
    assert "secret" not in str(caught.value)
