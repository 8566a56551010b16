"""SQLite, and the one service that appends."""
