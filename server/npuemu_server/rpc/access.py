"""Who is calling: from a token or a certificate to a tenant."""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import Collection
from typing import NamedTuple

from npuemu_common.errors import Reason, quoted
from npuemu_common.protocol import TOKEN_KEY, TOKEN_SCHEME
from npuemu_server.device.sharing.tenant import Tenant
from npuemu_server.rpc.errors import Context, caller
from npuemu_server.rpc.peers import RefusalLog, peer_of
from npuemu_server.settings import Settings

DEFAULT_TENANT = "default"


class Credential(NamedTuple):
    """What a call proved. A token is kept only as its digest, which cannot leak it and has a fixed length."""

    token_digest: bytes | None = None
    certificate_names: tuple[str, ...] = ()


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


class Access:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.refusals = RefusalLog()
        self._tenants: dict[str, Tenant] = {}
        self._by_token: list[tuple[bytes, Tenant]] = []
        self._by_certificate: dict[str, Tenant] = {}
        # The tenant of whoever gets through TLS, where there are no tokens.
        self._anyone: Tenant | None = None
        if not settings.tenants_file:
            anonymous = Tenant(DEFAULT_TENANT, settings.config, is_anonymous=True)
            self._tenants = {anonymous.name: anonymous}
            self._by_token = [(_digest(settings.token), anonymous)] if settings.token else []
            self._anyone = None if settings.token else anonymous
        self.reload()

    def reload(self) -> None:
        """Reads the tenants file, if there is one. A mistake in it changes nothing."""
        if not self._settings.tenants_file:
            return
        # Imported here, to keep a server with no such file quick to start.
        from npuemu_server.tenants_file import read_tenants

        entries = read_tenants(self._settings.tenants_file, self._settings.config)
        self._tenants = {name: self._tenants.get(name) or Tenant(name, entry.config) for name, entry in entries.items()}
        self._by_token, self._by_certificate = [], {}
        for name, entry in entries.items():
            tenant = self._tenants[name]
            tenant.change_config(entry.config)
            self._by_token += [(_digest(token), tenant) for token in entry.tokens]
            self._by_certificate |= dict.fromkeys(entry.certificate_names, tenant)

    @property
    def tenants(self) -> Collection[Tenant]:
        return self._tenants.values()

    def authenticate(self, context: Context) -> tuple[Tenant, Credential]:
        credential = Credential() if self._anyone else self._credential(context)
        if tenant := self._anyone or self.tenant_of(credential):
            caller.set(tenant.name)
            return tenant, credential
        if credential.token_digest:
            self.refusals.note(peer_of(context), "its token is unknown")
            raise Reason.UNAUTHENTICATED.error("the server does not know this token")
        names = credential.certificate_names
        cause = f"it has no token, and no tenant has its certificate's names, {quoted(names, 200)}"
        self.refusals.note(peer_of(context), cause if names else "it has no token")
        raise Reason.UNAUTHENTICATED.error("the server needs a token, and none came; pass token=, or set NPUEMU_TOKEN")

    def tenant_of(self, credential: Credential) -> Tenant | None:
        if credential.token_digest is None:
            named = (self._by_certificate.get(name) for name in credential.certificate_names)
            return next(filter(None, named), self._anyone)
        # Every digest is compared in full, so the time taken says nothing of how close a guess came.
        matches = [tenant for digest, tenant in self._by_token if hmac.compare_digest(digest, credential.token_digest)]
        return matches[0] if matches else None

    def _credential(self, context: Context) -> Credential:
        header = dict(context.invocation_metadata() or ()).get(TOKEN_KEY)
        if isinstance(header, str):
            scheme, _, token = header.partition(" ")
            if scheme.lower() == TOKEN_SCHEME.lower():
                return Credential(_digest(token.strip()))
        # A name counts only if a CA of ours has vouched for it.
        if not (self._settings.tls and self._settings.tls.client_ca):
            return Credential()
        proved = context.auth_context()
        names = [*proved.get("x509_common_name", ()), *proved.get("x509_subject_alternative_name", ())]
        return Credential(certificate_names=tuple(name.decode(errors="replace") for name in names))
