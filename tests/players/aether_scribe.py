"""Whoever writes a simulated game of Aether World down. Each has habits of their own."""

from tests.players.aether_box import quoted


class Scribe:
    def __init__(self, rng):
        self.rng = rng
        habits = ("names", "ends", "numbers", "owners", "shortens", "breaks", "lists")
        self.habits = {habit: rng.choice((0, 0.5, 1)) for habit in habits}
        self.lines = []
        self.line_is_open = False
        self.interrupted = False
        """The open line began with a `use` on the other player's turn."""
        self.end_owed = False
        """A turn is over, and the sheet doesn't show it yet."""
        self.moved = self.numbers_all = False
        self.last_play = self.last_aimed = None
        self.away = False

    def likes(self, habit):
        return self.rng.random() < self.habits[habit]

    def break_line(self):
        self.line_is_open = self.interrupted = False
        self.last_play = None

    def write(self, words, name=None):
        self.last_play = None
        if self.away:
            return
        text = f"{name}: {words}" if name else words
        if self.line_is_open:
            self.lines[-1] += f"; {text}"
        else:
            self.lines.append(text)
        self.line_is_open = True

    def maybe_break(self):
        if self.likes("breaks"):
            self.break_line()

    def own_turn(self, seat, words):
        self.maybe_break()
        named = self.end_owed or self.interrupted or self.likes("names")
        self.end_owed, self.interrupted, self.moved = False, False, True
        self.write(words, seat.name if named else None)

    def play(self, seat, card, aim, is_in_play):
        item = self.card(card) + aim
        if self.last_play and self.likes("lists") and not (self.last_aimed and is_in_play):
            self.lines[-1] += f", {item}"
            self.last_aimed = bool(aim)
            return
        fitting = {"spell": "cast", "monster": "summon"}.get(card.type, "play")
        self.own_turn(seat, f"{self.rng.choice(('play', fitting))} {item}")
        self.last_play, self.last_aimed = not self.away, bool(aim)

    def defend(self, seat, defenders):
        self.maybe_break()
        names = [self.piece(piece, self.undeclared(seat, defenders, piece)) for piece in defenders]
        if len(names) > 1 and len(set(names)) == 1:
            names = [self.rng.choice((f"{names[0]} x{len(names)}", f"{len(names)} {names[0]}"))]
        if self.end_owed and self.rng.random() < 0.5:
            self.show_end()
        named, self.end_owed = self.end_owed or self.likes("names"), False
        self.write(f"defend {', '.join(names) or 'none'}", seat.name if named else None)

    @staticmethod
    def undeclared(seat, defenders, piece):
        earlier = defenders[: defenders.index(piece)]
        return [other for other in seat.monsters if other not in earlier]

    def any_turn(self, words, seat, on_turn):
        """A `use` or an `effect`, neither of which ends a turn."""
        self.show_end()
        self.maybe_break()
        self.interrupted |= not on_turn and not self.line_is_open and words.startswith("use")
        self.write(words, seat.name if not on_turn or self.likes("names") else None)

    def call(self, words):
        self.maybe_break()
        self.write(words)

    def end(self, seat):
        if not self.moved or self.likes("ends"):
            self.own_turn(seat, "end")
            self.break_line()
        else:
            self.break_line()
            self.end_owed = True
        self.moved = self.numbers_all = False

    def show_end(self):
        if self.end_owed:
            self.end_owed = False
            self.write("end")
            self.break_line()

    def card(self, card):
        return card.short if self.likes("shortens") else quoted(card.name)

    def piece(self, piece, able):
        """The number may go where this is the first of the copies that could be meant, and all are alike."""
        copies = [other for other in able if other.card == piece.card]
        plain = copies[:1] == [piece] and all(other.numbers == piece.numbers for other in copies)
        if plain and not self.numbers_all and not self.likes("numbers"):
            return self.card(piece.card)
        return f"{self.card(piece.card)}{self.rng.choice(('#', '#', ' #'))}{piece.number}"

    def target(self, owner, piece, other):
        if piece is None:
            return owner.name
        shared = any(theirs.card == piece.card for theirs in other.zone)
        return f"{owner.name}'s " * (shared or self.likes("owners")) + self.piece(piece, owner.zone)

    def catch_up(self, seats, mover):
        """Back at the table after missing some moves, the scribe copies down what lies there."""
        self.away = self.end_owed = self.moved = False
        self.numbers_all = True
        self.break_line()
        self.lines += ["gap", f"sync turn {mover.name}"]
        self.lines.append(f"sync score {', '.join(f'{seat.name} {seat.life}' for seat in seats)}")
        for seat in seats:
            seat.number_as_logged()
            buried = ", ".join(quoted(card.name) for card in seat.graveyard)
            self.lines.append(f"sync play {seat.name} {', '.join(map(_as_it_lies, seat.zone)) or 'none'}")
            self.lines.append(f"sync graveyard {seat.name} {buried or 'none'}")
            if self.likes("numbers"):
                self.lines.append(f"sync hand {seat.name} {f'? x{len(seat.hand)}' if seat.hand else 'none'}")


def _as_it_lies(piece):
    numbers = f" attack={piece.attack} defense={piece.defense} hp={piece.hp}" * (piece.hp is not None)
    return f"{quoted(piece.card.name)}#{piece.number}{numbers}{' charged=no' * (not piece.charged)}"
