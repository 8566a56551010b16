"""To be deleted once the pages use the read model themselves."""

from recorder.store.database import Stored
from recorder.store.read_model import ReadModel
from replayer.analysis.statistics.summary import Summary as Summary


class Summaries(ReadModel):
    def of(self, stored: Stored) -> Summary:
        return next(summary for each, summary in self.summaries() if each.address == stored.address)

    def prepare(self) -> None:
        self.summaries()
