"""Rules files: `syntax` parses one, `compiler` checks it, and `play` referees by it."""
