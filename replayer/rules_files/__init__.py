"""Rules files: their syntax, their compiler, and the referee that plays by them."""
