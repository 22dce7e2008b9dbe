"""A Python function, tuned as a game."""

import permille


def raid(trial: permille.Trial) -> bool:
    luck = permille.Stream(trial.seed)
    return sum(luck.between(1, 12) for _ in range(10)) >= trial.config["bossHp"]


answer = permille.run(
    {
        "version": 2,
        "kind": "calibrate",
        "game": {"external": {"command": raid, "config": {"bossHp": 60}}},
        "knobs": [{"path": "config.bossHp", "min": 10, "max": 120}],
        "targetsPermille": [800, 480, 200],
    }
)
print([level["game"]["external"]["config"] for level in answer["levels"]])
