"""Knows no rules, and so plays any game. It reads the moves' previews, and takes cards only when it must."""


class Cautious:
    def choose(self, view):
        choices = view.scene().choices
        harmless = [choice for choice in choices if not choice.takes]
        return (harmless or choices)[-1].move
