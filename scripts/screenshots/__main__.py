"""`make screenshots`. It needs Chromium, and looks as the README does with the fonts Inter and Charis SIL."""

from __future__ import annotations

import base64
import functools
import io
import os
import shutil
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks import ROOT
from benchmarks.speed.servers import STAFF_TOKEN
from scripts.screenshots import evening

IMAGES = ROOT / "docs" / "images"
SHARP: dict[str, Any] = {"device_scale_factor": 1.5, "locale": "en-GB", "reduced_motion": "reduce"}
PHONES = """<body style="margin:0;height:100vh;display:flex;gap:44px;place-content:center;align-items:center;
background:#ebe6da"><style>img {width:320px;border:7px solid #1b1a18;border-radius:34px;
box-shadow:0 24px 48px -16px #0005}</style>"""


def main() -> None:
    with evening.serving() as client, sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        server = str(client.base_url).rstrip("/")
        evening.fill_the_book(client)
        html = Path(__file__).with_name("site.html").read_text()
        Path(folder, "index.html").write_text(html.replace("MAITRE", server))
        site = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=folder))
        threading.Thread(target=site.serve_forever, daemon=True).start()
        chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
        british: dict[str, Any] = {**os.environ, "LANGUAGE": "en_GB"}  # for the order of a date field
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"], env=british
        )
        the_staffs_pages(browser, server)
        the_widget_on_a_site(browser, f"http://127.0.0.1:{site.server_port}/")
        the_widget_on_phones(browser, f"http://127.0.0.1:{site.server_port}/")


def the_staffs_pages(browser: Browser, server: str) -> None:
    page = browser.new_page(viewport={"width": 1180, "height": 820}, **SHARP)
    page.goto(f"{server}/staff/login?key={STAFF_TOKEN}")
    save(page, "staff-by-time")
    page.set_viewport_size({"width": 1180, "height": 922})
    page.get_by_role("link", name="By table").click()
    save(page, "staff-by-table")


def the_widget_on_a_site(browser: Browser, site: str) -> None:
    page = opened(browser.new_page(viewport={"width": 1280, "height": 760}, **SHARP), site)
    write(page, "A table for 4 tomorrow at half seven, for Ada Nwosu, 07700 900801")
    save(page, "widget")


def the_widget_on_phones(browser: Browser, site: str) -> None:
    page = opened(browser.new_page(viewport={"width": 376, "height": 720}, has_touch=True, **SHARP), site)
    tap(page, "Book a table", "2", "Another day")
    expect(page.get_by_role("button", name="Saturday 12 June")).to_be_visible()
    shots = [page.screenshot()]
    page.emulate_media(color_scheme="dark")
    tap(page, "Saturday 12 June", "More times")
    shots.append(page.screenshot())
    page.emulate_media(color_scheme="light")
    tap(page, "7:45 pm")
    write(page, "Bo Lindgren, 07700 900802")
    tap(page, "Yes, book it")
    shots.append(page.screenshot())
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto("about:blank")
    page.set_content(
        PHONES + "".join(f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots)
    )
    save(page, "phones")


def opened(page: Page, site: str) -> Page:
    page.goto(site)
    tap(page, "Book a table")
    return page


def tap(page: Page, *labels: str) -> None:
    for label in labels:
        control = page.get_by_role("button", name=label, exact=True)
        control.tap() if page.evaluate("navigator.maxTouchPoints") else control.click()
        expect(page.get_by_role("button", name="Send", exact=True)).to_be_enabled()


def write(page: Page, text: str) -> None:
    page.get_by_label("Your message").fill(text)
    tap(page, "Send")


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    Image.open(io.BytesIO(page.screenshot())).save(IMAGES / f"{name}.png", optimize=True)
    print(f"Wrote {IMAGES.relative_to(ROOT) / name}.png")


if __name__ == "__main__":
    main()
