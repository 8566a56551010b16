"""The logger of a simulated game of art-tcg, who has more than one way to write each thing."""

from collections import Counter

from tests.players.art_tcg_box import Box


class Scribe(Box):
    def slips(self, name, possible=True, share=0.5):
        """Whether the next move to be written is the planted slip."""
        if name != self.slip or self.slip_at is not None or not possible or not self.chance(share):
            return False
        self.slip_at, self.line_open = len(self.lines), False
        return True

    def write(self, words, by=None):
        if by and self.chance(0.3):
            words = f"{by.name}: {words}"
        if self.line_open and self.slip_at != len(self.lines) - 1 and self.chance(self.joining):
            self.lines[-1] += f"; {words}"
        else:
            self.lines.append(words)
        self.line_open = True

    def write_own(self, words):
        self.write(self.opener + words)
        self.opener = ""

    def spelled(self, card, first_time=False):
        color, medium = card.kinds
        if self.chance(0.15):
            color = {"multi": "multicolour", "black": "white"}.get(color, color.title())
            medium = {"multi": "multimedium", "photo": "photograph"}.get(medium, medium)
        if first_time:
            said = zip(card.unlisted, (color, medium), strict=True)
            color, medium = (f"{unlisted} as {kind}" if unlisted else kind for unlisted, kind in said)
        return f"{color} {medium}" if self.chance(0.7) else f"{medium} {color}"

    def titled(self, card, words):
        return '"{}" {}'.format(card.title.replace('"', '""'), words).strip()

    def held(self, card):
        words = "" if card.shown and card.title and self.chance(0.5) else self.spelled(card, first_time=True)
        card.shown = True
        return self.titled(card, words) if card.title else words

    def hung(self, card, owner, may_drop_title=True):
        twin = any(other.kinds == card.kinds and not other.title for other in owner.gallery)
        if not card.title or (may_drop_title and not twin and self.chance(0.3)):
            return self.spelled(card)
        return self.titled(card, self.spelled(card) if self.chance(0.5) else "")

    def paying(self, player, cards, hide=0.4):
        items = []
        for card in cards:
            if card in player.gallery:
                items.append(f"{self.hung(card, player)} from gallery")
            elif self.chance(hide):
                items.append(self.rng.choice(["?", "? from hand"]))
            else:
                alike = any(other.kinds == card.kinds for other in player.gallery)
                items.append(self.held(card) + " from hand" * (alike or self.chance(0.7)))
        for card in cards:
            (player.gallery if card in player.gallery else player.hand).remove(card)
            player.basement.append(card)
        return ", ".join(
            item if copies == 1 else self.rng.choice([f"{copies} {item}", f"{item} x{copies}"])
            for item, copies in Counter(items).items()
        )

    def written(self):
        return len(self.lines), self.lines[-1:]

    def note_catch_up(self, mover):
        """The lines that would stand in for all that is written so far, as this turn begins."""
        scores = ", ".join(f"{p.name} {p.score:g}" for p in self.players)
        lines = [f"sync turn {mover.name}", f"sync score {scores}", f"sync ladder {', '.join(self.ladder)}"]
        for player in self.players:
            hung = (
                self.titled(c, " ".join(c.kinds)) if c.title else " ".join(c.kinds) for c in player.gallery
            )
            lines.append(f"sync gallery {player.name} {', '.join(hung) or 'none'}")
            lines.append(f"sync hand {player.name} {len(player.hand)}")
        self.catch_ups.setdefault(len(self.lines), lines)
