"""Who took rows and why, and where a bot disagrees most: python examples/analyse_record.py FILE"""

import sys
from collections import Counter

from bullheads import InvalidRecord, Took, advise, read_record, replay

if len(sys.argv) != 2:
    sys.exit(__doc__)
try:
    game = read_record(sys.argv[1])
except InvalidRecord as error:
    sys.exit(f"{sys.argv[1]}: {error}")
if game.rules.variant.family != "rows":
    sys.exit(f"{sys.argv[1]}: {game.rules.variant.title} has no rows. Try: bullheads review FILE")
bot = "rollout:20" if "even_odd" in game.rules.options else "expert:100"  # expert does not know Even/Odd
takes, doubts = Counter(), []
for before, move, _, events in replay(game):
    takes.update((event.seat, event.reason) for event in events if isinstance(event, Took))
    if move and move.kind == "play" and len(before.choices(move.seat)) > 1:
        estimates = advise(before.view(move.seat), bot, seed=1)  # from that seat's view alone
        made = next(estimate for estimate in estimates if estimate.move == move.value)
        doubts.append(
            (estimates[0].lead - made.lead, before.deal_number, before.turn, move, estimates[0].move)
        )

for seat, name in enumerate(game.players):
    chosen = takes[seat, "too_low"] + takes[seat, "no_end"]
    print(
        f"{name!r}: {game.totals[seat]} bulls. Full rows taken: {takes[seat, 'full']}. Rows chosen: {chosen}."
    )
for loss, deal, turn, move, best in sorted(doubts, key=lambda doubt: -doubt[0])[:3]:
    name = game.players[move.seat]
    print(f"Deal {deal}, turn {turn}: {name!r} played {move.value}, {loss:.1f} bulls worse than {best}.")
