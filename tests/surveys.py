"""Invented answers to questionnaires, and the files that people would save them in."""

import csv

import numpy as np
import openpyxl

from evaluation.questionnaires import wording

SUS = list(wording.SUS_ITEMS)
CUQ = list(wording.CUQ_ITEMS)
AGREEMENT = list(wording.AGREEMENT)
Q = [f"Q{number}" for number in range(1, 27)]
EVEN = tuple(range(2, 17, 2))
UEQ_NEGATIVE = (3, 4, 5, 9, 10, 12, 17, 18, 19, 21, 23, 24, 25)


def answers(k=10, *, n=12, top=5, negative=EVEN, liking=0.45, seed=0):
    """Forms from people who each like the system more or less, from -1 to 1."""
    random = np.random.default_rng(seed)
    feelings = random.normal(liking, 0.35, (n, 1)) + random.normal(0, 0.35, (n, k))
    signs = [-1 if item in negative else 1 for item in range(1, k + 1)]
    return np.clip(np.rint((top + 1) / 2 + feelings * signs * (top - 1) / 2), 1, top).astype(int).tolist()


def points(form):
    return [answer - 1 if place % 2 == 0 else 5 - answer for place, answer in enumerate(form)]


def sus(forms):
    """The scores of SUS or CUQ, worked out apart from the product."""
    return [sum(points(form)) * 25 / len(form) for form in forms]


def in_words(forms, words=AGREEMENT):
    return [[words[answer - 1] for answer in form] for form in forms]


def numbered(forms, prefix="P"):
    return [[f"{prefix}{number}", *form] for number, form in enumerate(forms, 1)]


def save_csv(path, rows, *, separator=",", encoding="utf-8"):
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    return path


def save_workbook(path, **sheets):
    workbook = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return path
