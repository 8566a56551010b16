"""What the playtests show: each match becomes a small digest, and the digests are added up by version."""
