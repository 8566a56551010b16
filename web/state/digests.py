"""To be deleted once the pages use the read model themselves."""

from recorder.store.read_model import ReadModel

Digests = ReadModel
