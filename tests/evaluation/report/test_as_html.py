import base64
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from evaluation.paradise.fit import Settings
from evaluation.report.as_html import as_html
from evaluation.report.composing import compose
from evaluation.report.findings import findings_from_table

MARKUP = '"><script>alert(1)</script>&amp;{{7*7}}$x^$'


class Page(HTMLParser):
    def __init__(self, findings):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(as_html(compose(findings)))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def page(walker_file):
    return Page(findings_from_table(walker_file, Settings(), satisfaction="satisfaction", by="agent"))


def test_the_page_needs_nothing_beside_it(page):
    assert not {"script", "link", "iframe", "object", "embed"} & set(page.tags)
    assert {value[:5] for name, value in page.attributes if name in ("src", "srcset")} == {"data:"}
    assert {value[0] for name, value in page.attributes if name == "href"} == {"#"}
    assert "url(" not in page.text
    assert "@import" not in page.text


def test_every_plot_is_a_whole_drawing_with_a_description(page):
    images = [base64.b64decode(value.split(",")[1]) for name, value in page.attributes if name == "src"]
    assert [ElementTree.fromstring(image).tag for image in images] == ["{http://www.w3.org/2000/svg}svg"] * 4
    assert [bool(value) for name, value in page.attributes if name == "alt"] == [True] * 4


@pytest.mark.parametrize(
    "words",
    [
        "Performance = 0.40 * N(kappa) - 0.78 * N(repairs)",
        "Origin: simulated. These figures say nothing about real users.",
        "utterances (not significant at .05)",
        "intervals and p-values are optimistic",
        "16 ratings are too few to rely on",
        "B against A: no clear difference",
    ],
)
def test_the_page_holds_the_model_and_its_caveats(page, words):
    assert words in page.text


def test_sender_ids_and_the_logs_name_stay_text(home, findings_of):
    home.chat(MARKUP, id=f"sender {MARKUP}")
    page = Page(findings_of(home.path, source=f"log {MARKUP}"))
    assert "script" not in page.tags
    assert f"sender {MARKUP}" in page.text
    assert f"log {MARKUP}" in page.text


def test_column_and_group_names_stay_text(write, walker):
    table = walker.replace({"agent": {"A": f"agent {MARKUP}"}}).rename(
        columns={"kappa": "$x^$<script>", "agent": MARKUP}
    )
    path = write(table.to_csv(index=False))
    page = Page(findings_from_table(path, Settings(), satisfaction="satisfaction", by=MARKUP))
    assert "script" not in page.tags
    assert "N($x^$<script>)" in page.text
    assert f"agent {MARKUP} against B:" in page.text
    assert ("aria-label", f"By {MARKUP}") in page.attributes
