"""What games share: grammar, zones, counters and requirements."""
