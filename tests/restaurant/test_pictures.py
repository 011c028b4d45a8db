import shutil

import pytest

from evaluation import InputError
from maitre.restaurant.description import Picture
from maitre.restaurant.file import read_restaurant
from maitre.restaurant.watching import WatchedFile
from tests import bistro
from tests.shared import ROOT


@pytest.fixture
def file(tmp_path):
    (tmp_path / "own" / "pictures").mkdir(parents=True)
    return tmp_path / "own" / "restaurant.yml"


def read(file, *images):
    places = "".join(f"  - name: The bar\n    image: '{image}'\n" for image in images)
    file.write_text(f"{bistro.FILE.read_text()}places:\n{places}", encoding="utf-8")
    return [place.picture for place in read_restaurant(file).places]


def test_every_shipped_dish_and_place_has_a_picture_of_its_own(caplog):
    restaurant = read_restaurant(ROOT / "restaurant.yml")
    assert len(restaurant.pictures) == len(restaurant.menu) + len(restaurant.places)
    assert {picture.file for picture in restaurant.pictures.values()} == set((ROOT / "pictures").iterdir())
    assert not caplog.messages


def test_a_file_copied_without_its_pictures_reads_with_one_warning(file, caplog):
    shutil.copy(ROOT / "restaurant.yml", file)
    restaurant = read_restaurant(file)
    assert (restaurant.menu, restaurant.pictures) == (read_restaurant(ROOT / "restaurant.yml").menu, {})
    (warning,) = caplog.messages
    assert all(part in warning for part in ('"menu.image"', '"pictures/soup.svg"', "8 more", "Copy them"))


@pytest.mark.parametrize("image", ["folder.png", "loop.png", "x" * 300 + ".png"], ids=["folder", "loop", "long"])
def test_what_is_no_file_counts_as_missing(file, caplog, image):
    (file.parent / "folder.png").mkdir()
    (file.parent / "loop.png").symlink_to("loop.png")
    assert read(file, image) == [None]
    assert "can't be read" in caplog.text


def test_an_address_is_kept_and_alt_is_the_name_unless_given(file):
    assert read(file, "HTTPS://example.com/bar?size=2") == [Picture("https://example.com/bar?size=2", "The bar")]


def test_a_path_may_be_written_in_any_way_and_files_of_one_name_stay_apart(file):
    for folder in (file.parent, file.parent / "pictures"):
        (folder / "Café #1.JPG").write_bytes(b"x")
    one, same, other = read(file, "./pictures/Café #1.JPG", "pictures\\Café #1.JPG", "Café #1.JPG")
    assert one.src == same.src != other.src
    assert one.src.startswith("pictures/caf-1-")


@pytest.mark.parametrize(
    ("image", "problem"),
    [
        ("../outside.png", "within this file's folder"),
        ("/outside.png", "within this file's folder"),
        ("link.png", "within this file's folder"),
        ("restaurant.yml", "not a picture. Name a file that ends in .avif"),
        ("large.png", "over the limit of 2 MB"),
        ("http://example.com/bar.png", "https address"),
        ("javascript:alert(1)", "https address"),
        ("https://me:secret@example.com/bar.png", "would see the login"),
    ],
)
def test_a_mistake_names_its_line_and_its_mend(file, image, problem):
    (file.parent.parent / "outside.png").write_bytes(b"x")
    (file.parent / "link.png").symlink_to("../outside.png")
    (file.parent / "large.png").write_bytes(bytes(2 * 2**20 + 1))
    with pytest.raises(InputError, match=rf'line \d+, "places.image": .*{problem}'):
        read(file, image)


def test_a_picture_that_comes_after_its_line_is_noticed(file):
    (file.parent / "pictures").rmdir()
    assert read(file, "pictures/bar.svg") == [None]
    watched = WatchedFile(file)
    shutil.copytree(ROOT / "pictures", file.parent / "pictures")
    assert watched.edited() is None
    assert watched.edited().places[0].picture
