"""Two tables of Bullenparty differ only in what Ann and a watcher may not know. They get the same bytes."""

import json

from support.bullenparty import DRAW, HANDS, after


def everything_received(venue, record, first_bid, stacked):
    ann, ben = venue.rigged(record)
    viewers = {"seat": ann, "watcher": venue.client("Late").join(ann.code)}
    seen = {role: [] for role in viewers}

    def move(player, value, kind=None):
        player.sync().move(value, kind)
        for role, viewer in viewers.items():
            tab = venue.client(token=viewer.token).connect(ann.code)
            tab.ask("last_turn")
            seen[role] += [tab.received, viewer.http.get(f"t/{ann.code}/record.json").text]

    for player, value in ((ben, first_bid), (ben, 5), (ann, 90), (ben, 60), (ben, stacked)):
        move(player, value)
    ann.sync().ask("lay_out", moves=[{"kind": "stack", "value": 12}])
    assert (ann.game["decision"], ann.game["waiting_for"]) == ("stack", [0])
    seen = {role: [viewer.sync().received, seen[role]] for role, viewer in viewers.items()}
    return {
        role: json.dumps(got).replace(ann.code, "CODE")
        for role, got in (seen | {"Ben": ben.received}).items()
    }


def test_hands_bids_stackings_and_the_draw_pile_stay_on_the_server(venue):
    hands, draw = [HANDS[0], [5, 16, 26, 36, 46]], [*DRAW[:4], *range(47, 60), *DRAW[-23:]]
    other = after(hands=hands, draw=draw, reshuffle=[*draw, *hands[0], *hands[1]])
    one, two = everything_received(venue, after(), 0, 61), everything_received(venue, other, 46, 16)
    assert [role for role in one if one[role] != two[role]] == ["Ben"]
