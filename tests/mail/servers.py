"""Real mail servers on loopback: aiosmtpd for sending, and Dovecot for the coordinator's inbox."""

import email.policy
import grp
import imaplib
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.mail.account import account_at
from mhbench_desktop.workflows.exchange.mail.account import set_mail_account

HOST, ADDRESS, PASSWORD = "127.0.0.1", "study@example.org", "a pass phrase"
_DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
default_internal_user = {user.pw_name}
default_internal_group = {group}
default_login_user = {user.pw_name}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%n
passdb {{
  driver = passwd-file
  args = {folder}/passwords
}}
userdb {{
  driver = static
  args = uid={user.pw_uid} gid={user.pw_gid}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
"""


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def address_of(name):
    return f"{name.split()[-1].lower()}@example.org"


def addressed(name, **more):
    return RosterEntry(name=name, extra={"E-mail": address_of(name)}, **more)


class Inbox:
    def __init__(self, port):
        self.port = port

    def _signed_in(self):
        client = imaplib.IMAP4(HOST, self.port)
        client.login(ADDRESS, PASSWORD)
        return client

    def add(self, mail):
        with self._signed_in() as client:
            assert client.append("INBOX", None, None, mail)[0] == "OK"

    def flags(self):
        with self._signed_in() as client:
            client.select("INBOX", readonly=True)
            return client.fetch("1:*", "(UID FLAGS)")[1]


class Smtp:
    """Keeps what it takes, and has the mishaps that it is told to."""

    def __init__(self):
        self.taken, self.unknown, self.inbox = [], set(), None
        self.drops = {}
        """By address: "before" the mail is taken, "after" it, or "always"."""

    def start(self, **options):
        def check(server, session, envelope, mechanism, login):
            return AuthResult(success=login.password == PASSWORD.encode(), handled=False)

        self.port = free_port()
        options = {"authenticator": check, "auth_require_tls": False} | options
        self._running = Controller(self, HOST, self.port, server_hostname="test", **options)
        self._running.start()
        return self

    def stop(self):
        self._running.stop()

    def to(self, address):
        return [mail for whom, mail in self.taken if whom == address]

    def read(self, address):
        return [email.message_from_bytes(m, policy=email.policy.default) for m in self.to(address)]

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.unknown:
            return "550 5.1.1 No such mailbox"
        if self.drops.get(address) in ("before", "always"):
            self.drops[address] = self.drops[address].replace("before", "")
            server.transport.abort()
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        (address,) = envelope.rcpt_tos
        self.taken.append((address, envelope.content))
        if address == ADDRESS:
            self.inbox.add(envelope.content)
        if self.drops.pop(address, "") == "after":
            server.transport.abort()
        return "250 OK"


@pytest.fixture
def smtp():
    server = Smtp().start(data_size_limit=200_000)
    yield server
    server.stop()


@pytest.fixture
def inbox():
    if not (dovecot := shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")):
        pytest.skip("Dovecot is not installed")
    # It won't keep mail as root, and others can't enter pytest's folders.
    user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder, port, group = Path(name), free_port(), grp.getgrgid(user.pw_gid).gr_name
        os.chown(folder, user.pw_uid, user.pw_gid)
        (folder / "passwords").write_text(f"{ADDRESS}:{{PLAIN}}{PASSWORD}\n")
        settings = _DOVECOT.format(folder=folder, port=port, user=user, group=group)
        (folder / "conf").write_text(settings)
        with subprocess.Popen([dovecot, "-F", "-c", folder / "conf"]) as process:
            try:
                while not (folder / "run" / "master.pid").exists():
                    assert process.poll() is None, "Dovecot did not start"
                    time.sleep(0.02)
                yield Inbox(port)
            finally:
                process.terminate()


@pytest.fixture
def with_account(smtp, inbox, vault):
    def name_it(study):
        account = account_at(ADDRESS, f"{HOST}:{smtp.port}", f"{HOST}:{inbox.port}")
        set_mail_account(study.workspace, account, PASSWORD)
        return study

    smtp.inbox = inbox
    return name_it
