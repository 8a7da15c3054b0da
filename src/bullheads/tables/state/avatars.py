"""The pictures that stand for people and bots. Each is a symbol in `web/static/art/avatars.svg`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.tables.errors import Refused
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import AvatarChanged, Entry
from bullheads.text import Text

# Breeds of cattle. People cannot choose their faces, so a cow is always a bot.
BOT_NAMES = ("Angus", "Jersey", "Dexter", "Zebu", "Wagyu", "Devon", "Brahman", "Kerry", "Sanga", "Tuli")

GUEST = "robot"

CHOICES = {
    "fox": Text("Fox"),
    "cat": Text("Cat"),
    "dog": Text("Dog"),
    "owl": Text("Owl"),
    "frog": Text("Frog"),
    "bear": Text("Bear"),
    "panda": Text("Panda"),
    "penguin": Text("Penguin"),
    "rabbit": Text("Rabbit"),
    "lion": Text("Lion"),
    "pig": Text("Pig"),
    "koala": Text("Koala"),
    "monkey": Text("Monkey"),
    "octopus": Text("Octopus"),
    "chick": Text("Chick"),
    "sheep": Text("Sheep"),
}


def of_bot(name: str) -> str:
    """Its name may have been given a number."""
    return next((breed for breed in BOT_NAMES if name.startswith(breed)), BOT_NAMES[0]).lower()


def checked(avatar: str | None) -> str | None:
    if avatar is not None and avatar not in CHOICES:
        raise Refused(Text("There is no avatar %(name).40r.", name=avatar))
    return avatar


@dataclass(frozen=True)
class ShowAvatar:
    avatar: str | None

    def decide(self, call: Call) -> Sequence[Entry]:
        person = call.person()
        return [] if person.avatar == self.avatar else [AvatarChanged(person.id, self.avatar)]
