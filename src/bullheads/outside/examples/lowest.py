"""The shortest bot there is. Choices come in rising order, so it plays its lowest card and takes row 1."""


class Lowest:
    def choose(self, view):
        return view.choices[0]
