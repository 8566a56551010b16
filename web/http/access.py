"""The server's key, and what follows from it: signed cookies, and the secret that lets a phone in."""

import hmac
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_KEY_BYTES = 32


class Access(NamedTuple):
    """`lan_hosts` are the names by which the network reaches this machine; with none, it is shut out."""

    key: bytes
    lan_hosts: tuple[str, ...] = ()

    @property
    def secret(self) -> str:
        return self._derived("network")[:32]

    def cookie_name(self, purpose: str) -> str:
        """Browsers share cookies between ports, so two servers on one machine must not share names."""
        return f"recorder-{purpose}-{self._derived('cookie')[:8]}"

    def _derived(self, purpose: str) -> str:
        return hmac.new(self.key, purpose.encode(), "sha256").hexdigest()


def key_beside(store: Path) -> bytes:
    """Kept in a file, so that a restart in mid-game leaves every open form and every phone working."""
    path = Path(f"{store}.key")
    with suppress(OSError):
        if len(kept := path.read_bytes()) == _KEY_BYTES:
            return kept
    key = secrets.token_bytes(_KEY_BYTES)
    with suppress(OSError):  # A store in a read-only folder can still be looked at.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_bytes(key)
    return key
