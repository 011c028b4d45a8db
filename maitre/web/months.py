"""A month of days for the widget's calendar."""

from __future__ import annotations

import calendar
from dataclasses import replace
from datetime import date, timedelta

from maitre.booking.diary import Diary
from maitre.booking.draft import Draft
from maitre.web import shapes

MONTH = r"^2[0-9]{3}-(0[1-9]|1[0-2])$"


def free_month(diary: Diary, month: str | None, party_size: int, moving: str | None) -> shapes.Month:
    today, horizon = diary.now.date(), diary.restaurant.last_day(diary.now)
    first = date.fromisoformat(f"{month}-01") if month else today.replace(day=1)
    days = [first + timedelta(days=ahead) for ahead in range(calendar.monthrange(first.year, first.month)[1])]
    draft = Draft(party_size)
    for booking in diary.standing():
        if booking.reference == moving:
            draft = replace(draft, reference=moving, standing=diary.as_draft(booking))
    diary.look_ahead([day for day in days if today <= day <= horizon], draft)
    before, after = first - timedelta(days=1), days[-1] + timedelta(days=1)
    return shapes.Month(
        days=[
            shapes.Day(
                date=day.isoformat(),
                text=diary.say_day(day),
                free=today <= day <= horizon and bool(diary.free_starts(day, draft)),
            )
            for day in days
        ],
        earlier=f"{before:%Y-%m}" if before >= today else None,
        later=f"{after:%Y-%m}" if after <= horizon else None,
    )
