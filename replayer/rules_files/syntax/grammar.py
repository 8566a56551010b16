"""The grammar of one line, and how each kind of line is written, for the messages."""

# A word in capitals opens a block, and `lines` gives it that form. Where a formula could end or go on,
# it goes on: all that follows `where` is its condition.
GRAMMAR = r"""
?declaration: "rules" NUMBER -> version
    | "game" (NAME | NUMBER | TEXT)+ ("," about_game)* -> game
    | "option" NAME "=" literal ("," "or"? literal)* [TEXT] -> option
    | "define" NAME "=" formula -> define
    | "table" NAME ":" entry ("," entry)* -> table
    | ("column" | "columns") names ":" literals -> column
    | "words" NAME ":" literals -> words
    | "card" literal [NAME] (":" entry ("," entry)*)? -> card
    | "cards" ":" series (";" series)* -> cards
    | "zone" NAME (":" trait ("," trait)*)? -> zone
    | "counter" NAME (":" trait ("," trait)*)? -> counter
    | "marker" NAME ":" trait ("," trait)* -> marker
    | extreme NAME ("win" | "wins") -> wins
    | "everyone" "wins" "or" "loses" "together" ("," "by" NAME)? -> together
    | "score" ":" formula -> score
    | "a" "turn" "lasts" "until" "end" -> long_turns
    | "other" "moves" "are" "free" -> free_moves
    | "SETUP" -> setup
    | "PHASE" NAME ["," order] -> phase
    | "TO" NAME -> procedure
    | "EFFECT" NAME part* ["from" place] -> effect
    | trigger

about_game: "for" NUMBER ["to" NUMBER] ("players" | "player") -> players
    | "in" NUMBER "teams" -> teams
    | "with" "standard" "cards" -> standard_cards
order: "all" "at" "once" -> at_once
    | "in" "any" "order" -> any_order
?literal: NAME | NUMBER | TEXT | "-" NUMBER -> negative
names: NAME ("," NAME)*
literals: literal ("," "or"? literal)*
entry: literal "=" literal
series: NAME "=" span ("," span)*
?span: literal | literal "to" literal
trait: "each" NAME -> each
    | "hidden" -> hidden
    | "hidden" "from" "its" "owner" -> hidden_from_owner
    | "stacked" -> stacked
    | "unshown" -> unshown
    | "holds" formula ["of" formula] -> holds
    | "refilled" "from" NAME -> refilled
    | "kept" "at" sum "from" NAME -> kept
    | "starts" "at" formula -> starts
    | "at" "least" literal -> least
    | "at" "most" literal -> most
    | "resets" "each" "turn" -> resets
    | NAME -> kind

?trigger: "MOVE" NAME part* ["from" place] ("," manner)* -> move
    | "WHEN" formula -> when
    | "AT" edge "of" "a" "turn" -> turn_edge
!edge: "start" | "end"
?part: NAME | TEXT
    | "{" NAME ":" pick "}" -> slot
    | "[" part+ "]" -> optional
pick: NAME "in" formula -> pick_from
    | sum "to" sum -> pick_between
    | sum -> pick_of
place: path ["to" path]
manner: "by" "nobody" -> by_nobody
    | "by" "anyone" -> by_anyone
    | "one" "by" "one" -> one_by_one

?inner: trigger
    | action
    | action "if" formula -> only_if
    | "IF" formula -> if_
    | "ELSE" ["if" formula] -> else_
    | "FOR" "each" NAME ["in" formula] -> for_each
    | "WHILE" formula -> while_
    | "let" NAME "=" formula -> let
    | severity NAME TEXT ":" formula ("," proviso)* -> rule
!severity: "rule" | "warning"
proviso: "unless" formula -> unless
    | "if" formula -> provided
    | "if" "able" -> if_able
action: path change formula [passing] -> change
    | ("move" | "shuffle") formula ["from" path] ("to" | "into") path -> transfer
    | "deal" formula "from" path "to" [each] path -> deal
    | "gather" "all" "cards" "into" path ("," "and" "shuffle" "it")? -> gather
    | "add" formula "of" formula "to" path -> add
    | "pass" "each" NAME "to" side -> pass_on
    | "swap" path "with" path -> swap
    | "go" "to" NAME ["," "with" formula "to" "move"] -> go_to
    | path "moves" "next" -> moves_next
    | path "moves" "again" -> moves_again
    | path "is" seating -> seating
    | path ("wins" | "win") -> winners
    | "reverse" "order" -> reverse
    | "next" "round" -> next_round
    | "end" "turn" -> end_turn
    | "end" "game" -> end_game
    | "do" NAME -> do
    | "apply" path ["on" formula] -> apply
!change: "=" | "+=" | "-="
!passing: "until" "end" "of" "turn"
!each: "each"
!side: "left" | "right"
!seating: "out" | "in"

?formula: both | formula "or" both -> or_
?both: test | both "and" test -> and_
?test: sum
    | "not" test -> not_
    | sum comparator sum -> compare
    | sum "is" [negated] "empty" -> empty
    | sum [negated] "in" sum -> among
    | sum "has" sum ("cards" | "card") -> has_cards
    | quantifier "of" query -> some_of
    | quantifier NAME "has" test -> some_player
    | quantifier NAME "is" "empty" -> some_empty
!comparator: "=" | "!=" | "<" | "<=" | ">" | ">="
!negated: "not"
!quantifier: "any" | "every" | "none"
?sum: product | sum adding product -> arithmetic
?product: unary | product multiplying unary -> arithmetic
!adding: "+" | "-"
!multiplying: "*" | "/"
?unary: query
    | "-" unary -> minus
    | extreme path "of" query -> best
    | "each" path "of" query -> each_of
    | "holder" "of" path -> holder
!extreme: "highest" | "lowest"
?query: path
    | query "where" formula -> where
    | query "grouped" "by" path -> grouped
?path: atom | path "." NAME -> property
?atom: NAME -> name
    | "all" "cards" -> box
    | NUMBER -> number
    | TEXT -> text
    | NAME "(" formula ("," formula)* ")" -> call
    | "[" formula ("," formula)* "]" -> list
    | "(" formula ")"

%declare NAME NUMBER TEXT
"""

OPEN_A_BLOCK = frozenset(
    ("setup", "phase", "to", "effect", "move", "when", "at", "if", "else", "for", "while")
)

EXAMPLES = {
    "rules": "rules 1",
    "game": 'game "Plum & Pear", for 2 to 4 players',
    "option": 'option target = 20 "the score that wins"',
    "define": "define hand_size = 5",
    "table": "table bonus: 2 = 0, 3 = 2",
    "column": "column cost: number",
    "words": "words stance: attack, defend",
    "card": 'card "Plum Tree" x3: cost = 2',
    "cards": "cards: color = red, blue; number = 1, 2, 3",
    "zone": 'zone deck: each player, hidden, holds 7 of "Coin", holds 3 of "Farm"',
    "counter": "counter coins: each player, starts at 3",
    "marker": "marker leader: player",
    "highest": "the highest points win",
    "lowest": "the lowest points win",
    "everyone": "everyone wins or loses together, by points",
    "score": "score: sum(board.fruit)",
    "setup": "setup:",
    "phase": "phase bidding:",
    "to": "to refill:",
    "effect": "effect draw N:",
    "move": "move play CARD from hand to trick:` for a player's move, or `move trick to discard",
    "when": "when trick has 4 cards:",
    "at": "at the start of a turn:",
    "if": "if coins > 3:",
    "else": "else:",
    "for": "for each player:",
    "while": "while count(hand) < 5:",
    "let": "let price = CARD.cost",
    "rule": 'rule afford "Pay for what you buy": CARD.cost <= coins',
    "warning": 'warning large "The rules stop at five": count(CARDS) <= 5',
    "deal": "deal 5 from deck to each hand",
    "gather": "gather all cards into deck",
    "add": 'add 2 of "Curse" to discard',
    "pass": "pass each hand to the left",
    "swap": "swap hand with PLAYER's hand",
    "go": "go to scoring, with leader to move",
    "end": "end the game` or `end the turn",
    "do": "do refill",
    "apply": "apply CARD.effect on target",
}
