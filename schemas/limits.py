"""How large an input may be. Stored matches rely on these, so they may only ever rise."""

LINE_LENGTH = 4_000
CARDS_IN_A_MOVE = 100
NUMBER = 999_999
COUNT = 1_000
EVENTS = 10_000
LAST_EVENT = EVENTS + 500
"""A match at a limit still takes the corrections, rulings and calls that close it, up to this number."""
CARD_DEFINITIONS = 2_000
CATEGORIES = 20
JSON_DEPTH = 16
FILE_MEGABYTES = 20
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024
CLOSED_LOG_BYTES = FILE_BYTES + 512 * 1024
"""A log with those closing events."""
PHOTO_PIXELS = 64_000_000

RULES_KILOBYTES = 200
RULES_BYTES = RULES_KILOBYTES * 1024
RULES_DEPTH = 20
ZONES = 100
CARDS_IN_PLAY = 1_000
STEPS_IN_A_MOVE = 100_000
