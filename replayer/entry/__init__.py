"""From typed text to events."""
