"""Questions asked of a replayed match."""
