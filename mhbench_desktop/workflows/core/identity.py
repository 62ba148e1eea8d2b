"""Who this laptop is in a study, and the secrets that prove it.

The secrets are either plain in the study's file or sealed there. Sealed ones open with the
person's code, or with the key in the system's keyring: a coordinator's study secret, or a
reviewer's code. An entry's name settles its value, so data folders can share one, and none is
ever deleted: an old copy of a folder may still need it.
"""

import threading
from base64 import b64decode, b64encode
from contextlib import suppress

from mhbench_desktop.domain.basics.errors import UserError, translatable
from mhbench_desktop.domain.basics.values import Value
from mhbench_desktop.store.settings import Setting
from mhbench_desktop.system_keyring import Entry, KeyringFault


class Secrets(Value):
    code: str
    device_secret: str
    study_secret: str | None = None

    @property
    def key(self) -> str:
        return self.study_secret or self.code


class Identity(Value):
    study: str
    person: str
    issue: int
    device: str
    """The device's public key."""
    reply_to: str
    code: str = ""
    device_secret: str = ""
    study_secret: str | None = None
    sealed: str = ""
    """The `Secrets`, encrypted. The three fields above are then empty."""
    seals_study_secret: bool = False

    @property
    def is_coordinator(self) -> bool:
        return self.seals_study_secret or self.study_secret is not None

    @property
    def entry(self) -> Entry:
        whose = "secret" if self.is_coordinator else f"code {self.issue} of {self.person}"
        return Entry("MHBench Desktop study", f"{self.study} {whose}")

    def plain_secrets(self) -> Secrets:
        return Secrets(**self.model_dump(include=set(Secrets.model_fields)))

    def with_plain(self, secrets: Secrets) -> "Identity":
        return self.model_copy(update={**dict(secrets), "sealed": "", "seals_study_secret": False})

    def with_sealed(self, secrets: Secrets, *more_codes: str) -> "Identity":
        # Imported here, as below, because an ordinary start needs no cryptography.
        from mhbench_desktop.bundles.encryption import encrypt
        from mhbench_desktop.bundles.keys import keys_of

        readers = {keys_of(key).recipient for key in (secrets.key, secrets.code, *more_codes)}
        sealed = b64encode(encrypt(secrets.model_dump_json().encode(), *readers)).decode()
        emptied = self.with_plain(Secrets(code="", device_secret=""))
        return emptied.model_copy(
            update={"sealed": sealed, "seals_study_secret": self.is_coordinator}
        )

    def opened_with(self, key: str) -> Secrets | None:
        from mhbench_desktop.bundles.encryption import decrypt
        from mhbench_desktop.bundles.refusals import Refusal

        if not self.sealed:
            return None
        with suppress(Refusal, ValueError):
            return Secrets.model_validate_json(decrypt(b64decode(self.sealed), [key]))
        return None


IDENTITY = Setting("identity", Identity, is_shown=True)


class Locked(UserError):
    def __init__(self, fault: KeyringFault | None) -> None:
        self.why = fault or UserError(
            translatable("This computer's keyring does not have this study's key.")
        )
        super().__init__(
            translatable(
                "{why} Your work is safe, but this step needs the study's key. Try again if the "
                "keyring can be unlocked, or give your own code: File > Unlock with your code, or "
                "“mhbench unlock --code CODE”."
            ),
            why=self.why,
        )


class KeyHolder:
    """Asks the keyring when a secret is first needed, and remembers the answer, even a refusal."""

    def __init__(self) -> None:
        self.was_needed = False
        self.tried_moving: tuple[Identity, int] | None = None
        """The identity and the issue of the code, when moving to the keyring was last tried."""
        self._sealed = ""
        self._secrets: Secrets | None = None
        self._refusal: Locked | None = None
        self._asking = threading.Lock()

    def secrets(self, identity: Identity) -> Secrets:
        self.was_needed = True
        if not identity.sealed:
            return identity.plain_secrets()
        with self._asking:
            if self._secrets and self._sealed == identity.sealed:
                return self._secrets
            if self._refusal is None:
                self._refusal = self._ask(identity)
            if self._refusal:
                raise self._refusal.with_traceback(None)
            assert self._secrets
            return self._secrets

    def try_key(self, identity: Identity, key: str) -> bool:
        """Say whether a code or a study secret opens the sealed secrets, and hold them if so."""
        if secrets := identity.opened_with(key):
            self._secrets, self._sealed, self._refusal = secrets, identity.sealed, None
        return secrets is not None

    def forget_refusal(self) -> None:
        self._refusal = None

    def _ask(self, identity: Identity) -> Locked | None:
        # Another process may have sealed the same secrets afresh.
        if self._secrets and self.try_key(identity, self._secrets.key):
            return None
        try:
            key = identity.entry.read()
        except KeyringFault as fault:
            return Locked(fault)
        return None if key and self.try_key(identity, key) else Locked(None)
