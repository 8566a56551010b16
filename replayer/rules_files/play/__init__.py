"""What compiled rules work on: the position, and the values that formulas give."""
