"""The server's certificates, which can be replaced while it runs."""

from __future__ import annotations

import ssl

import grpc

from npuemu_common.errors import quoted
from npuemu_server.settings import SettingsError, Tls


class Certificates:
    def __init__(self, files: Tls) -> None:
        self._files = files
        self._replacement: grpc.ServerCertificateConfiguration | None = None
        self.credentials = grpc.dynamic_ssl_server_credentials(
            self._read(), self._take_replacement, require_client_authentication=files.client_ca is not None
        )

    def reload(self) -> None:
        """New connections get the new certificates. A mistake in the files changes nothing."""
        self._replacement = self._read()

    def _take_replacement(self) -> grpc.ServerCertificateConfiguration:
        """gRPC calls this before each handshake. None, which its types forget, means no change."""
        replacement, self._replacement = self._replacement, None
        return replacement  # type: ignore[return-value]

    def _read(self) -> grpc.ServerCertificateConfiguration:
        files = self._files
        # gRPC would find a bad file only at a handshake, and say little; OpenSSL tells us now.
        checker = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        problem = f"{quoted(str(files.certificate), 300)} and {quoted(str(files.key), 300)} are not a PEM certificate"
        problem += " and its unencrypted key"
        try:
            pair = files.key.read_bytes(), files.certificate.read_bytes()
            client_ca = files.client_ca.read_bytes() if files.client_ca else None
            checker.load_cert_chain(files.certificate, files.key, password="")
            if files.client_ca:
                problem = f"{quoted(str(files.client_ca), 300)} holds no PEM certificate"
                checker.load_verify_locations(files.client_ca)
        except ssl.SSLError as error:
            raise SettingsError(f"{problem} ({error.reason or 'unreadable'})") from None
        except OSError as error:
            raise SettingsError(f"cannot read {quoted(error.filename, 300)}: {error.strerror}") from None
        return grpc.ssl_server_certificate_configuration([pair], client_ca)
