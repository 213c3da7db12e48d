"""An authority of our own, and certificates that are sound or faulty."""

from datetime import UTC, datetime

import trustme

from tests.net.rig import LOOPBACK


class Certificates:
    """`trusted` is the file for SSL_CERT_FILE, which stands for the system's trust store on Linux."""

    def __init__(self, folder):
        self._folder, self._authority = folder, trustme.CA()
        self.trusted = folder / "authority.pem"
        self._authority.cert_pem.write_to_path(self.trusted)

    def issue(self, fault="sound"):
        """The paths of a certificate for this computer, and of its key."""
        issuer = trustme.CA() if fault in ("unknown issuer", "self-signed") else self._authority
        names = ("games.example.org",) if fault == "wrong name" else (LOOPBACK, "localhost")
        dates = {"not_after": datetime(2020, 1, 1, tzinfo=UTC)} if fault == "expired" else {}
        leaf = issuer.issue_cert(*names, **dates)
        pair = (issuer.cert_pem, issuer.private_key_pem)
        pair = pair if fault == "self-signed" else (leaf.cert_chain_pems[0], leaf.private_key_pem)
        paths = self._folder / f"{fault}.pem", self._folder / f"{fault}.key"
        for blob, path in zip(pair, paths, strict=True):
            blob.write_to_path(path)
        return paths

    def options(self):
        certificate, key = self.issue()
        return "--certificate", str(certificate), "--key", str(key)
