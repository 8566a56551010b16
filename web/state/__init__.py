"""What the app keeps between requests."""
