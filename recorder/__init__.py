"""Record, referee and replay card games."""
