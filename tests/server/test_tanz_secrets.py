"""Tanz der Hornochsen sends nothing of bought tiles, the draw pile or a half-made pair to the others."""

import json

from support.tanz import DOUBLE_TURN, after


def received(venue, *, other_tiles):
    """In a turn of two tiles, in which Ben buys. With other tiles, he also picks one by one, and twice."""
    record = after(*DOUBLE_TURN)
    if other_tiles:
        record["deals"][0]["draw"].reverse()
    ann, ben = venue.rigged(record)
    viewers = {"seat": ann, "watcher": venue.client("Cy").join(ann.code), "buyer": ben}
    ben.move(3, "buy")
    if other_tiles:
        ben.move(ben.hand[-1])
        ben.move(32)
    ben.ask("move", **ben.new_move(31), then=[{"kind": "play", "value": 51}])
    ann.ask("lay_out", moves=[{"kind": "play", "value": 33}, {"kind": "play", "value": 72}])
    assert "by itself" in ann.refused("lay_out", moves=[{"kind": "buy", "value": 1}]).text
    ann.ask("move", **ann.new_move(33), then=[{"kind": "play", "value": 72}])
    assert ann.game["board"]["rows"][1]["tiles"] == [30, 31, 33]
    seen = {}
    for role, viewer in viewers.items():
        viewer.ask("last_turn")
        pages = [viewer.http.get(f"t/{ann.code}{path}").text for path in ("", "/record.json")]
        seen[role] = json.dumps([viewer.received, pages]).replace(ann.code, "CODE")
    return seen


def test_only_the_buyer_can_tell_two_tables_apart(venue):
    one, other = (received(venue, other_tiles=each) for each in (False, True))
    assert [role for role in one if one[role] != other[role]] == ["buyer"]
