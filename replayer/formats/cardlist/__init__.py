"""From the rows of a designer's spreadsheet to cards, and back. `reader` and `writer` are the two ways in."""
