"""The verbs of a rules file: its own, and those that follow from its zones and counters."""
