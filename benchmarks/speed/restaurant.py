"""The project's restaurant, with too many tables to fill and a fixed calendar."""

import itertools
import json
import random
import shutil
from datetime import date, datetime, timedelta
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks import ROOT
from maitre.restaurant.description import Restaurant

NOW = datetime(2027, 3, 10, 12)
TABLES = {2: 20, 4: 30, 6: 30}

OCCASIONS = (
    "wedding", "christening", "wine tasting", "cookery class", "quiz night", "jazz evening", "film shoot", "wake",
    "graduation", "book club", "charity dinner", "cheese course", "harvest supper", "office party", "hen do",
    "kitchen tour", "poetry reading", "farm visit", "cider festival", "school reunion", "baking workshop",
    "product launch", "retirement do", "supper club", "art show", "bread course", "foraging walk", "gin tasting",
    "baby shower", "team lunch", "press night", "barbecue", "folk session", "chess club", "craft fair",
    "coffee morning", "seafood night", "tapas evening", "truffle week", "pudding club",
)  # fmt: skip
ASPECTS = (
    "price", "deposit", "length", "seating plan", "guest limit", "age limit", "music", "lighting", "decorations",
    "flowers", "drinks list", "photographer", "cloakroom", "start time", "refund policy", "waiting list", "host",
    "invoice", "insurance", "rehearsal", "speeches", "transport", "tickets", "discount", "programme",
)  # fmt: skip


def write_restaurant(file: Path, *, tables: dict[int, int] = TABLES, faq_entries: int = 0) -> Path:
    """Its own FAQ is filled up to `faq_entries` with invented ones."""
    restaurant = YAML(typ="safe").load(ROOT / "restaurant.yml")
    restaurant["tables"] = tables
    for owners_choice in ("notices", "most_covers", "walk_ins", "joins"):
        restaurant.pop(owners_choice, None)
    subjects = list(itertools.product(OCCASIONS, ASPECTS))
    for occasion, aspect in random.Random(0).sample(subjects, max(0, faq_entries - len(restaurant["faq"]))):
        entry = {
            "topic": f"{occasion} {aspect}",
            "questions": [f"What can you tell me about the {aspect} for a {occasion}?"],
            "answer": f"Our events team settles the {aspect} of each {occasion} with you a month ahead.",
        }
        restaurant["faq"].append(entry)
    shutil.copytree(ROOT / "pictures", file.parent / "pictures", dirs_exist_ok=True)
    file.write_text(json.dumps(restaurant, indent=2, default=str))
    return file


def open_days(restaurant: Restaurant) -> list[date]:
    """From tomorrow to the horizon."""
    days = (NOW.date() + timedelta(days=ahead) for ahead in range(1, restaurant.horizon_days))
    return [day for day in days if restaurant.starts(day)]
