"""A guest's hands on the widget."""

from playwright.sync_api import expect

from tests.receivers import http_server

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def site(server, styles="", attributes=""):
    """Someone else's site, at another origin, with the one script tag."""
    tag = f'<script src="{server.url}/widget.js" {attributes} async></script>'
    head = f'<title>A site</title><meta name="viewport" content="width=device-width"><style>{styles}</style>'
    page = f'<!doctype html><html lang="en">{head}<body><main><h1>A site</h1></main>{tag}'
    return http_server(lambda *_: (200, page))


def touch(page, *labels):
    for label in labels:
        target = page.get_by_role("button", name=label, exact=True)
        target.wait_for()
        page.wait_for_timeout(400)  # Any sooner in the same place is a double tap, whose second half is ignored.
        target.tap()


def tab_to(page, label, key="Shift+Tab"):
    target = page.get_by_role("button", name=label, exact=True)
    expect(target).to_be_visible()
    for _ in range(20):
        if target.evaluate("button => button.matches(':focus-visible')"):
            return page.keyboard.press("Enter")
        page.keyboard.press(key)
    raise AssertionError(f"The keyboard can't reach {label}")


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def write(page, text):
    expect(page.get_by_role("button", name="Send", exact=True)).to_be_enabled()
    page.get_by_label("Your message").fill(text)
    page.get_by_label("Your message").press("Enter")


def sees(page, text):
    expect(page.locator("maitre-chat").get_by_text(text).last).to_be_visible()
