"""Learner steps a second in `vector_env` on one core, with observations, masks and choosing the actions."""

import time

from bullheads.envs import vector_env

SECONDS = 3
RUNS = [
    *((1024, variant, "random") for variant in ("classic", "take-a-number", "jokers")),
    (64, "classic", "random"),
    (1024, "classic", "policy"),
    (64, "classic", "casual"),
]

for count, variant, opponents in RUNS:
    envs = vector_env(count, variant, 4, opponents)
    infos = envs.step(envs.reset(seed=1)[1]["action_mask"].argmax(axis=1))[4]  # which compiles
    began, steps = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < SECONDS:
        *_, ended, _, infos = envs.step(infos["action_mask"].argmax(axis=1))
        steps += count - ended.sum()  # the step that restarts a game is no move
    print(f"{count} games of {variant} against three {opponents}: {steps / seconds:,.0f} steps a second")
