"""A guest's hands on the widget."""

from playwright.sync_api import expect


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def write(page, text):
    expect(page.get_by_role("button", name="Send", exact=True)).to_be_enabled()
    page.get_by_label("Your message").fill(text)
    page.get_by_label("Your message").press("Enter")


def sees(page, text):
    expect(page.locator("maitre-chat").get_by_text(text).last).to_be_visible()
