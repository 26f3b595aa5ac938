"""Real servers behind the shipped HAProxy configuration, which finds them by DNS. All of it is on loopback."""

import contextlib
import os
import random
import subprocess
from pathlib import Path

import dnslib
from dnslib.server import DNSLogger, DNSServer

import npuemu
from harness.apis import GrpcApi
from harness.internals import connection_of
from harness.processes import free_port, server, wait_until

CONFIGURATION = Path(__file__).parents[2] / "docker/fleet/haproxy.cfg"
TOKEN = "fleet-token"


def replica_of(client):
    metadata = client.metadata if isinstance(client, GrpcApi) else connection_of(client).metadata
    return dict(metadata)["npuemu-session"].partition(".")[0]


class Fleet(contextlib.ExitStack):
    def __init__(self, **proxy_variables):
        super().__init__()
        self.replicas = {}
        self._hosts = {}
        self._proxy_variables = proxy_variables

    def __enter__(self):
        self._dns = DNSServer(self, "127.0.0.1", 0, logger=DNSLogger(logf=lambda _: None))
        self._dns.start_thread()
        self.callback(self._dns.stop)
        self.address = self.start_proxy()
        return self

    def resolve(self, request, _):
        """Answers the proxy's DNS questions."""
        reply, host = request.reply(), self._hosts.get(str(request.q.qname).removesuffix(".fleet.test."))
        if host is None:
            reply.header.rcode = dnslib.RCODE.NXDOMAIN
        elif request.q.qtype == dnslib.QTYPE.A:
            reply.add_answer(dnslib.RR(request.q.qname, rdata=dnslib.A(host)))
        return reply

    def start_proxy(self):
        address = f"127.0.0.1:{free_port()}"
        variables = {
            "PROXY_LISTEN": address,
            "PROXY_DOMAIN": ".fleet.test",
            "PROXY_NAMESERVER": f"127.0.0.1:{self._dns.server.server_address[1]}",
            **self._proxy_variables,
        }
        proxy = self.enter_context(subprocess.Popen(["haproxy", "-f", CONFIGURATION], env=os.environ | variables))
        self.callback(proxy.kill)
        return address

    def start(self, name, *flags):
        """Like a pod, it has a new address each time."""
        host = ".".join(["127", *(str(random.randrange(1, 255)) for _ in range(3))])
        flags = f"--replica={name}", f"--agent-listen={host}:50053", "--notice-seconds=3", "--memory=512MiB", *flags
        self.replicas[name] = self.enter_context(server(*flags, listen=f"{host}:50051", NPUEMU_TOKEN=TOKEN))
        self._hosts[name] = host

    def connect(self, address=None, **options):
        return npuemu.connect(address or self.address, token=TOKEN, **options)

    def wait_until_serving(self, *names, **options):
        unseen = set(names)

        def has_seen_all():
            # Held together, so that some go past the least busy replica.
            with contextlib.suppress(npuemu.SessionError), contextlib.ExitStack() as held:
                for _ in self.replicas:
                    unseen.discard(replica_of(held.enter_context(self.connect(**options))))
            return not unseen

        wait_until(has_seen_all)
