import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.shared import ROOT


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
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        if not chromium and not Path(playwright.chromium.executable_path).exists():
            missing = "Chromium is not installed. Install your system's, or run: .venv/bin/playwright install chromium"
            (pytest.fail if os.environ.get("MAITRE_NEED_BROWSER") else pytest.skip)(missing)
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []
