"""Fits the changes to the entailment model's weights: python -m benchmarks.fit_entailment

It learns from the model-written answers in answers/training/, none of which is to a built-in
question, and takes about twenty minutes on two cores. Run it in an environment of its own, with
labeltutor and then torch and transformers installed: the last needs an older tokenizers.
"""

import csv
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
import yaml
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from bot.encoders.entailment_model import CHANGES, LONGEST, MODEL

FOLDER = Path(__file__).parent / "answers" / "training"

_RANK, _ROUNDS, _BATCH, _RATE = 16, 2, 32, 8e-4
_WARMING = 20  # steps
_UNHELD_SHARE = 0.3  # of the misconceptions that an answer does not hold, which are many and easy


class Case(NamedTuple):
    answer: str
    claim: str
    is_stated: bool


class Changed(torch.nn.Module):
    """A fixed layer, plus the product of two thin matrices (LoRA: Hu and others, 2021)."""

    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__()
        self.layer, width = layer, layer.in_features
        self.down = torch.nn.Parameter(torch.randn(_RANK, width) / width**0.5)
        self.up = torch.nn.Parameter(torch.zeros(layer.out_features, _RANK))

    def forward(self, source: torch.Tensor) -> torch.Tensor:
        return self.layer(source) + source @ self.down.T.to(source) @ self.up.T.to(source)


def cases() -> Iterator[Case]:
    rubrics = yaml.safe_load((FOLDER / "teachers-questions.yaml").read_text("utf-8"))
    for row in _rows("teachers-questions.csv"):
        rubric = rubrics[row["lesson"]][row["step"]]
        for claim in (*rubric["ideas"], *rubric["misconceptions"]):
            is_stated = claim["id"] in row["states"].split()
            if is_stated or claim in rubric["ideas"] or random.random() < _UNHELD_SHARE:
                yield Case(row["answer"], claim["says"], is_stated)
    for row in _rows("twins.csv"):
        yield Case(row["stated"], row["says"], is_stated=True)
        yield Case(row["not_stated"], row["says"], is_stated=False)


def _rows(name: str) -> Iterator[dict[str, str]]:
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def batches(every: list[Case]) -> Iterator[list[Case]]:
    """Yield each case once a round, among others of about its length, which need less padding."""
    for _ in range(_ROUNDS):
        every.sort(key=lambda case: len(case.answer + case.claim) * random.uniform(0.85, 1.15))
        starts = range(0, len(every), _BATCH)
        yield from (every[start : start + _BATCH] for start in random.sample(starts, len(starts)))


def main() -> None:
    random.seed(0)
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(MODEL.name, revision=MODEL.revision)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL.name, revision=MODEL.revision)
    model.to(torch.bfloat16).requires_grad_(False)
    for name, layer in list(model.deberta.encoder.named_modules(prefix="deberta.encoder")):
        if isinstance(layer, torch.nn.Linear):
            model.set_submodule(name, Changed(layer))
    changes = {name: part for name, part in model.named_parameters() if part.requires_grad}

    steps = list(batches(list(cases())))
    optimiser = torch.optim.AdamW(changes.values(), _RATE)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARMING, 1 - step / len(steps))
    )
    for step, batch in enumerate(steps, 1):
        answers, claims, truth = map(list, zip(*batch, strict=True))
        inputs = tokenizer(
            answers, claims, padding=True, truncation=True, max_length=LONGEST, return_tensors="pt"
        )
        contradicts, entails, neither = model(**inputs).logits.float().T
        odds = entails - torch.logaddexp(contradicts, neither)
        targets = torch.tensor(truth, dtype=torch.float32)
        torch.nn.functional.binary_cross_entropy_with_logits(odds, targets).backward()
        torch.nn.utils.clip_grad_norm_(changes.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        print(f"Step {step} of {len(steps)}", end="\r", flush=True)
    arrays = {name: part.detach().numpy().astype(np.float16) for name, part in changes.items()}
    np.savez_compressed(CHANGES, **arrays)


if __name__ == "__main__":
    main()
