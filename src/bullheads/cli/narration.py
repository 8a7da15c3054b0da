"""A game told turn by turn in the terminal.

Rich reads markup in plain strings, so everything reaches it as a `Styled`, which it prints as it is.
"""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text as Styled

from bullheads.cli.terminal import plain
from bullheads.engine.cards import Card
from bullheads.engine.events import DealEnded, Event
from bullheads.engine.game import Game
from bullheads.formats.record import replay
from bullheads.games.rows.rules.events import Drafted, Kept, Placed, Revealed, Took
from bullheads.games.rows.rules.jokers import Joker
from bullheads.text import Plural, Text

_NAME_LENGTH = 30
_STYLES = {"grey": "", "purple": "magenta", "orange": "dark_orange"}  # Rich knows the others by name


def narrate(game: Game) -> None:
    narrator = _Narrator(game)
    narrator.opening()
    for before, move, after, events in replay(game):
        if move is None:
            narrator.new_deal(after)
        for event in events:
            narrator.event(event, before, after)
        if events and after.decision == "play" and not before.pool:
            narrator.rows(after)
    narrator.ending(game)


class _Narrator:
    def __init__(self, game: Game) -> None:
        self._console = Console(highlight=False)
        self._rules = game.rules
        self._names = [plain(name, _NAME_LENGTH) for name in game.players]

    def opening(self) -> None:
        rules = self._rules
        target = rules.variant.theme.counted(rules.target or 0)
        if rules.deals:
            length: Text = Plural("%(num)s deal", "%(num)s deals", rules.deals)
        elif rules.race:
            length = Text("a race to %(bulls)s", bulls=target)
        else:
            length = Text("to %(bulls)s", bulls=target)
        self._say(Text("%(game)s, %(length)s", game=rules.variant.title, length=length), "bold", indent=0)
        for name, _ in rules.changes:
            self._say(name, indent=0)
        self._say(Text("Players: %(names)s", names=", ".join(self._names)), indent=0)

    def new_deal(self, game: Game) -> None:
        self._console.print()
        self._console.rule(Styled(str(Text("Deal %(deal)s", deal=game.deal_number)), "bold"), style="dim")
        if not game.pool:
            self._hands_and_rows(game)

    def _hands_and_rows(self, game: Game) -> None:
        hands = (self._cards(game.view(seat).hand) for seat in range(self._rules.players))
        self._grid(zip(map(Styled, self._names), hands, strict=True))
        self._console.print()
        self.rows(game)

    def event(self, event: Event, before: Game, after: Game) -> None:
        if isinstance(event, Drafted):
            self._say(event.sentence(self._rules, self._names), "dim")
            if not after.pool:
                self._console.print()
                self._hands_and_rows(after)
        elif isinstance(event, Placed) and isinstance(event.card, Joker):
            self._say(event.sentence(self._rules, self._names), "italic")
        elif isinstance(event, Revealed):
            self._console.print()
            self._say(Text("Turn %(turn)s", turn=before.turn), "bold", indent=0)
            shown = sorted(zip(event.cards, self._names, strict=True))
            picks = (Styled.assemble(name, " ", self._card(card)) for card, name in shown)
            self._print(Styled(", ").join(picks))
        elif isinstance(event, Took | Kept):
            self._say(event.sentence(self._rules, self._names), "italic")
            if isinstance(event, Kept):
                view = after.view(event.seat)
                own_row, hand = (" ".join(map(str, c)) or "-" for c in (view.own_rows[event.seat], view.hand))
                self._say(Text("#-row %(row)s, hand %(hand)s", row=own_row, hand=hand), "dim", indent=4)
        elif isinstance(event, DealEnded):
            self.rows(after)
            self._score_sheet(after)

    def rows(self, game: Game) -> None:
        lines = []
        for index, (label, row) in enumerate(zip(self._rules.variant.row_labels, game.rows, strict=True)):
            places = self._cards(row).append("   ." * self._rules.free_places(index, row), "dim")
            cost = Styled(str(self._rules.worth(row)), "dim")
            lines.append((Styled(str(Text("Row %(row)s", row=label)), "dim"), places, cost))
        self._grid(lines)

    def ending(self, game: Game) -> None:
        if game.decision in ("row", "keep"):
            self.rows(game)
        self._console.print()
        self._say(self._outcome(game), "bold", indent=0)

    def _outcome(self, game: Game) -> Text:
        names = ", ".join(self._names[seat] for seat in game.winners or game.waiting_for)
        if game.finished:
            return Plural(
                "Game over: %(names)s wins with %(bulls)s.",
                "Game over: %(names)s share the win with %(bulls)s.",
                len(game.winners),
                names=names,
                bulls=self._rules.variant.theme.counted(game.totals[game.winners[0]]),
            )
        if game.decision == "play":
            return Text("The record stops here, waiting for %(names)s to play a card.", names=names)
        if game.decision == "row":
            return Text("The record stops here, waiting for %(names)s to choose a row.", names=names)
        if game.decision == "draft":
            return Text("The record stops here, waiting for %(names)s to draft a card.", names=names)
        if game.decision == "keep":
            return Text("The record stops here, waiting for %(names)s to keep a card.", names=names)
        return Text("The record stops here, before deal %(deal)s.", deal=game.deal_number + 1)

    def _score_sheet(self, game: Game) -> None:
        view, deck = game.view(), self._rules.deck
        columns: list[tuple[Text, Sequence[int]]] = []
        if self._rules.variant.takings.own_rows:
            hands = [deck.bulls(game.view(seat).hand) for seat in range(self._rules.players)]
            columns += [(Text("In hand"), hands), (Text("#-pile (x2)"), [*map(deck.bulls, view.piles)])]
        columns += [(Text("Deal %(deal)s", deal=game.deal_number), view.scores), (Text("Total"), game.totals)]
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        table.add_column(Styled(str(Text("Player"))))
        for title, _ in columns:
            table.add_column(Styled(str(title)), justify="right")
        for seat, name in enumerate(self._names):
            table.add_row(Styled(name), *(Styled(str(numbers[seat])) for _, numbers in columns))
        self._console.print()
        self._print(table)

    def _card(self, card: Card, width: int = 0) -> Styled:
        colour = self._rules.deck.colour(card)
        return Styled.assemble((str(card).rjust(width), _STYLES.get(colour, colour)))

    def _cards(self, cards: Iterable[Card]) -> Styled:
        return Styled(" ").join(self._card(card, 3) for card in cards)

    def _grid(self, lines: Iterable[Sequence[Styled]]) -> None:
        grid = Table.grid(padding=(0, 2))
        for line in lines:
            grid.add_row(*line)
        self._print(grid)

    def _say(self, text: Text, style: str = "", indent: int = 2) -> None:
        self._print(Styled(str(text), style), indent)

    def _print(self, content: Styled | Table, indent: int = 2) -> None:
        self._console.print(Padding(content, (0, 0, 0, indent), expand=False))
