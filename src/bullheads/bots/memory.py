"""How much of a game the bots look back on."""

from dataclasses import replace

from bullheads.engine.view import ShownDeal, View

DEALS_REMEMBERED = 3  # before this one: people change their ways, and stand-ins take over seats


def remembered(view: View) -> View:
    """A view that is quicker to send to another process. Of older deals, only their number counts."""
    forgotten = (ShownDeal((), ()),) * (len(view.earlier) - DEALS_REMEMBERED)
    return replace(view, earlier=forgotten + view.earlier[len(forgotten) :])
