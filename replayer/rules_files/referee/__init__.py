"""One move after another: who makes it, its rules, and the blocks that are due after it."""
