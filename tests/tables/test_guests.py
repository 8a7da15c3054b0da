"""Guest bots among people: who gets a seat, who may host, and how long anyone waits."""

import pytest

from bullheads.tables.errors import Refused
from bullheads.tables.state import log, pace
from bullheads.tables.state.attendance import Attendance, deserted
from bullheads.tables.state.command import Call
from bullheads.tables.state.duties import ReplaceHost, Think, TimeOut, duties
from bullheads.tables.state.entries import Moved
from bullheads.tables.state.guests import JoinAsGuest
from bullheads.tables.state.hosting import HandOver, IssueLink, Lock
from bullheads.tables.state.identity import Become
from bullheads.tables.state.lobby import AddBot, BackToLobby, Configure, Join, Remove, Rename, Start
from bullheads.tables.state.play import StandIn
from bullheads.tables.state.table import Table


class Evening:
    """Ann's table. Everyone's key is their name, and whoever has joined is connected."""

    def __init__(self, **settings):
        self.table, self.present = Table("BCDFGH"), set()
        self.join("Ann").do("Ann", Configure(**settings))

    def do(self, key, command):
        return self.apply(command.decide(Call(self.table, key, self.present)))

    def apply(self, entries):
        for step in log.advance(self.table, entries, 100):
            self.table = step.table
        return self

    def join(self, *names, command=Join):
        for name in names:
            self.do(name, command(name)).present.add(name)
        return self

    def guests(self, *names):
        return self.join(*names, command=JoinAsGuest)

    def id(self, key):
        return self.table.person_with(key).id

    def duties(self):
        (attendance := Attendance()).note(self.table, self.present, 100)
        return list(duties(self.table, attendance))

    @property
    def seated(self):
        return [self.table.people[id].name for id in self.table.seats]


def test_a_guests_name_is_marked_whatever_it_asks_for():
    evening = Evening().guests("x" * 24).do("other", JoinAsGuest("x" * 24)).guests("Ann (bot)")
    assert evening.seated == ["Ann", "x" * 18 + " (bot)", "x" * 16 + " 2 (bot)", "Ann (bot)"]
    assert evening.do("other", Rename("Ben")).seated[2] == "Ben (bot)"


def test_people_come_before_guests_and_guests_before_built_in_bots():
    evening = Evening(variant="eleven").join("B", "C", "D").do("Ann", AddBot()).guests("G1", "G2")
    assert evening.guests("G3").seated == ["Ann", "B", "C", "D", "G1 (bot)", "G2 (bot)", "G3 (bot)"]
    with pytest.raises(Refused, match="full: the game has 7 seats"):
        evening.guests("G4")
    assert evening.join("E").seated[-2:] == ["G2 (bot)", "E"] and not evening.table.person_with("G3")
    evening.do("Ann", Start()).join("F").do("Ann", BackToLobby())
    assert evening.seated[-3:] == ["G1 (bot)", "E", "F"]


def test_a_late_guest_gets_a_seat_in_the_next_game_if_it_is_still_there():
    evening = Evening().join("Ben").do("Ann", Start()).guests("Here", "Gone")
    assert evening.seated == ["Ann", "Ben"]
    evening.present.remove("Gone")
    assert evening.do("Ann", BackToLobby()).seated == ["Ann", "Ben", "Here (bot)"]


def test_a_guest_comes_back_but_not_twice_at_once_nor_past_a_lock_or_a_removal():
    evening = Evening().guests("G")
    for key in ("G", "Ann"):
        with pytest.raises(Refused, match="at this table already"):
            evening.guests(key)
    evening.present.remove("G")
    assert evening.do("Ann", Lock(True)).guests("G").seated == ["Ann", "G (bot)"]
    with pytest.raises(Refused, match="locked"):
        evening.guests("H")
    with pytest.raises(Refused, match="were removed"):
        evening.do("Ann", Remove(evening.id("G"))).guests("G")


def test_a_guest_never_hosts():
    evening = Evening().guests("G")
    for command in (HandOver(evening.id("G")), IssueLink(evening.id("G"), "token")):
        with pytest.raises(Refused, match="is a bot"):
            evening.do("Ann", command)
    evening.present.remove("Ann")
    assert not any(isinstance(duty, ReplaceHost) for _, duty in evening.duties())
    assert evening.do("Ann", Remove(evening.id("Ann"))).guests("H").table.host is None
    assert evening.join("Ben").table.host == evening.id("Ben")


@pytest.mark.parametrize(("old", "new"), [("Ann", "G"), ("G", "Ann")])
def test_a_host_whose_other_device_came_as_a_guest_stays_a_person(old, new):
    table = Evening().guests("G").do(old, Become(new)).table
    assert [person.name for person in table.with_keys] == [table.people[table.host].name] == ["Ann"]


@pytest.mark.parametrize("stand_ins", [True, False])
@pytest.mark.parametrize("connected", [True, False])
def test_nobody_waits_long_for_a_guest(stand_ins, connected):
    evening = Evening(stand_ins=stand_ins).guests("G").do("Ann", Start())
    evening.present -= set() if connected else {"G"}
    ((due, duty),) = evening.duties()
    assert isinstance(duty, TimeOut) and due == 100 + pace.GUEST
    assert evening.do(None, duty).table.person_with("G").stand_in


def test_a_guest_that_is_missing_at_the_start_has_a_stand_in_at_once():
    evening = Evening(stand_ins=False).guests("G")
    evening.present.remove("G")
    assert evening.do("Ann", Start()).table.person_with("G").stand_in


def test_a_guest_neither_hurries_a_persons_stand_in_nor_keeps_a_deserted_game_going():
    evening = Evening().guests("G").do("Ann", Start())
    evening.do("Ann", StandIn(evening.id("Ann"), True))
    evening.apply([Moved(1, "play", evening.table.game.choices(1)[0], "player", 1)])
    ((due, duty),) = evening.duties()
    assert isinstance(duty, Think) and due == 100 + pace.STAND_IN
    evening.present.remove("Ann")
    assert deserted(evening.table, evening.present) and not evening.duties()
    assert not deserted(evening.do("Ann", Remove(evening.id("Ann"))).table, evening.present)
