"""How large an input may be. Stored matches rely on these, so they may only ever rise."""

LINE_LENGTH = 4_000
CARDS_IN_A_MOVE = 100
NUMBER = 999_999
COUNT = 1_000
EVENTS = 10_000
CARD_DEFINITIONS = 2_000
CATEGORIES = 20
JSON_DEPTH = 16
FILE_BYTES = 20 * 1024 * 1024
PHOTO_PIXELS = 64_000_000
