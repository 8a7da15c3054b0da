"""The review of a game, for Python and the commands."""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any

from bullheads.coach.findings import Mistake, Review
from bullheads.coach.ledger import ledger, mistake_shares
from bullheads.coach.review import made_and_best
from bullheads.coach.story import Storyteller, when
from bullheads.coach.verdict import effect, gain, stand_in_note, verdict
from bullheads.engine.errors import InvalidSetup
from bullheads.engine.game import Game
from bullheads.formats.record_file import read_record
from bullheads.games import coaching
from bullheads.games.levels import best_searcher, level_of
from bullheads.output.plain import plain
from bullheads.output.report import Part, Report, Table
from bullheads.output.waiting import explained_if_slow, progress_bar
from bullheads.text import Text, and_list, whole

_NAME_LENGTH, _WORST = 30, 3


def review(
    game: Game | str | PathLike[str], *, you: str | None = None, show_progress: bool = True
) -> "GameReview":
    """Split each player's result into luck and decisions, and find the mistakes.

    `game` may be the path of a record. When it is printed, the review speaks to the player named `you`.
    """
    game = game if isinstance(game, Game) else read_record(game)
    if you is not None and you not in game.players:
        names = and_list(*(plain(name, _NAME_LENGTH) for name in game.players))
        raise InvalidSetup(Text("--you takes one of the players: %(names)s.", names=names))
    with explained_if_slow():
        level_of(game.rules, best_searcher(game.rules)).warm_up()
    with progress_bar(show_progress) as show:
        found = coaching.review(game, lambda done, turns: show(Text("Reviewing"), done, turns))
    return GameReview(game, found, None if you is None else game.players.index(you))


@dataclass(frozen=True, slots=True)
class ReviewedPlayer:
    name: str
    actual: int
    expected: float
    luck: float
    decisions: float
    mistakes: list[Mistake]  # the worst first


class GameReview(Report):
    def __init__(self, game: Game, found: Review, reader: int | None) -> None:
        self._game, self._found, self._reader = game, found, reader
        self._variant, self._names = game.rules.variant, [plain(name, _NAME_LENGTH) for name in game.players]

    @property
    def players(self) -> list[ReviewedPlayer]:
        """By seat."""
        return [
            ReviewedPlayer(
                **{name: player[name] for name in ("name", "actual", "expected", "luck", "decisions")},
                mistakes=[Mistake(**each) for each in player["mistakes"]],
            )
            for player in self.as_data()["players"]
        ]

    def as_data(self) -> dict[str, Any]:
        return self._found.as_data()

    def _parts(self) -> Iterator[Part]:
        found, coach = self.as_data(), coaching.coach_of(self._game.rules)
        players, seats = (
            found["players"],
            sorted(range(len(self._names)), key=lambda seat: seat != self._reader),
        )
        for seat in seats:
            yield verdict(players[seat], self._variant, self._name(seat))
            if players[seat]["stand_in"]:
                yield f"  {stand_in_note(players[seat], self._name(seat))}"
        if not found["chances"]:
            return
        yield from self._ledgers(players)
        if coach.caveat:
            yield coach.caveat
        for seat in seats:
            yield from self._mistakes(seat, players[seat])
        if found["turning_points"]:
            yield from ("", Text("Turning points:"))
        for story in map(
            Storyteller(self._game, coach, self._names, self._reader).story, found["turning_points"]
        ):
            yield f"  {story.when}: {story.swing} {story.happened}"

    def _name(self, seat: int) -> str | None:
        """None for the player who is spoken to."""
        return None if seat == self._reader else self._names[seat]

    def _ledgers(self, players: list[dict[str, Any]]) -> Iterator[Part]:
        rows = []
        for name, player in zip(self._names, players, strict=True):
            parts = ledger(player)
            effects = (str(effect(part, self._variant)) for part in (parts.luck + parts.stand_in, parts.play))
            rows.append(
                [name, whole(parts.expected), *effects, whole(parts.actual), str(len(player["mistakes"]))]
            )
        split = Text("Best play"), Text("Luck"), Text("Decisions")
        yield Table([Text("Player"), *split, self._variant.theme.heading, Text("Mistakes")], rows)
        yield Text("Best play is what it scores at this table with average luck.")
        if any(player["stand_in"] for player in players):
            yield Text("In this table, a stand-in's moves count as luck.")

    def _mistakes(self, seat: int, player: dict[str, Any]) -> Iterator[Part]:
        variant, worst, name = self._variant, player["mistakes"][:_WORST], self._name(seat)
        if not worst:
            return
        yield ""
        yield (
            Text("Your worst decisions:")
            if name is None
            else Text("The worst decisions of %(name)s:", name=name)
        )
        pairs, only_deal = made_and_best(self._game, seat, worst), len(self._game.history) == 1
        for mistake, (made, best), share in zip(worst, pairs, mistake_shares(player), strict=False):
            better = Text("“%(best)s” was better than “%(made)s”.", best=best.label, made=made.label)
            cost = Text("It cost about %(bulls)s.", bulls=variant.theme.counted(abs(share)))
            outcome = cost if gain(share, variant) < 0 else Text("It lost ground to the others.")
            yield f"  {when(mistake, variant, drafted=True, only_deal=only_deal)}: {better} {outcome}"
