import pytest

from authoring.pouch.photos.names import name_from


@pytest.mark.parametrize(
    "file_name",
    [
        "IMG_1234.HEIC",
        "IMG_E1234 (2).jpg",
        "DSC00012.JPG",
        "P1010023.JPG",
        "PXL_20240102_101112345.MP.jpg",
        "20240102_101112.jpg",
        "1000004711.jpg",
        "image.png",
        "image0.jpeg",
        "IMG-20240102-WA0003.jpg",
        "WhatsApp Image 2024-01-02 at 10.11.12.jpeg",
        "Screenshot 2024-01-02 at 10.11.12 AM.png",
        "WIN_20240102_10_11_12_Pro.jpg",
        "0F8FAD5B-D9CB-469F-A165-70867728950E.jpeg",
        "Untitled-1.svg",
        ".jpg",
    ],
)
def test_a_name_that_a_machine_made_up_is_not_used(file_name):
    assert name_from(file_name) == ""


@pytest.mark.parametrize(
    ("file_name", "name"),
    [
        ("pine_cone.jpg", "pine cone"),
        ("17-tape-roll.jpg", "tape roll"),
        ("10 pence.jpg", "10 pence"),
        ("spoon (1).JPG", "spoon"),
        ("camera.png", "camera"),
        ("picture frame.png", "picture frame"),
        ("10p coin.jpg", "10p coin"),
        ("A.svg", "A"),
        ("7.svg", "7"),
        ("Lo\u0308ffel.jpg", "Löffel"),
        ("鍵.jpg", "鍵"),
        ("x" * 300 + ".jpg", "x" * 80),
    ],
)
def test_an_item_is_named_after_its_file(file_name, name):
    assert name_from(file_name) == name
