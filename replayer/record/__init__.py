"""From events to a replayed match."""
