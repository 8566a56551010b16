"""Finding what stands out from chance in the figures, and putting it into sentences."""
