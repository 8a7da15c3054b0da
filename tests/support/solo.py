"""Playing the guided deal, and reckoning how long that takes a person."""

ANSWERS = (34, 55, 42, 3, 1, 26)  # the fifth is a row
WORDS_A_MINUTE = 200
SECONDS_A_TAP = 2
_CHOICES = (2, 5, 6)  # the steps that do not name their answer


def advance(learner):
    lesson = learner.table["lesson"]
    learner.move(lesson["answer"])
    learner.until(lambda: learner.table["lesson"]["step"] > lesson["step"])


def seconds_for_lesson(learner):
    """Every word, tap and animation at normal speed, one after another, with a wrong move at each choice."""
    words = taps = 0
    while True:
        lesson = learner.table["lesson"]
        words += sum(len(remark["text"].split()) for remark in lesson["remarks"])
        taps += len(lesson["remarks"]) + 1  # Next, and two on a card
        if lesson["step"] in _CHOICES:
            wrong = next(choice for choice in learner.play["choices"] if choice != lesson["answer"])
            words += len(learner.refused("move", **learner.new_move(wrong)).text.split())
            taps += 2
        if lesson["answer"] is None:
            break
        advance(learner)
    shown = sum(event["seconds"] for message in learner.received for event in message.get("events", ()))
    return 60 * words / WORDS_A_MINUTE + SECONDS_A_TAP * taps + shown
