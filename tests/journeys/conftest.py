import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.evaluation.conftest import maitre  # noqa: F401
from tests.shared import ROOT

expect.set_options(timeout=30_000)  # CI's cores are busy with other tests.
# The first is the same engine without the browser's own windows, which cost more than the pages under test.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def project(tmp_path):
    """A copy of the Rasa project, with no model."""
    copy = tmp_path / "project"
    for folder in ("data", "actions"):
        shutil.copytree(ROOT / folder, copy / folder)
    for file in ROOT.glob("*.yml"):
        shutil.copy(file, copy)
    return copy


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with sync_playwright() as playwright:
        if not chromium and not Path(playwright.chromium.executable_path).exists():
            missing = "Chromium is not installed. Install your system's, or run: .venv/bin/playwright install chromium"
            (pytest.fail if os.environ.get("MAITRE_NEED_BROWSER") else pytest.skip)(missing)
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def new_page(browser):
    """Each is a browser of its own. No script may fail in it, or open an alert."""
    errors = []

    def open_one(**options):
        context = stack.enter_context(browser.new_context(**options))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("dialog", lambda dialog: errors.append(dialog.message) or dialog.dismiss())
        return context.new_page()

    with ExitStack() as stack:
        yield open_one
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """Gives the serious and critical violations on a page."""
    script = ROOT / ".tools/node_modules/axe-core/axe.min.js"
    if not script.exists():
        missing = "axe-core is not installed. Install npm, and run `make test` again"
        (pytest.fail if os.environ.get("MAITRE_NEED_BROWSER") else pytest.skip)(missing)

    def violations(page, only=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script.read_text())
        options = {"runOnly": only} if only else {"rules": {"target-size": {"enabled": True}}}
        found = page.evaluate("options => axe.run({...options, resultTypes: ['violations']})", options)
        grave = [rule for rule in found["violations"] if rule["impact"] in ("serious", "critical")]
        return [(rule["id"], node["html"], node["failureSummary"]) for rule in grave for node in rule["nodes"]]

    return violations
