"""Small pictures of things on paper, and a tab that sends them."""

import io
import itertools
import json

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw

from games.geometry.outline import Outline
from media import store
from tests.authoring.tab import Tab

SIZE = (480, 360)
PAPER = (236, 233, 226)
SECRET = "12 Secret Street"
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" width="50mm" height="40mm" viewBox="0 0 50 40">
<path d="M5 35h40L25 5z"/></svg>"""

#: Places from 0 to 1 on `brush()`.
HANDLE, BRISTLES = (0.4, 0.5), (0.69, 0.5)

_keys = itertools.count()


def drawn(draw_on, size=SIZE, ground=PAPER):
    image = Image.new("RGB", size, ground)
    draw_on(ImageDraw.Draw(image))
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x010E] = SECRET
    image.save(file, "JPEG", quality=92, exif=exif)
    return file.getvalue()


def blank():
    return drawn(lambda pen: None)


def ball():
    return drawn(lambda pen: pen.ellipse((170, 110, 310, 250), fill=(200, 40, 40)))


def wedge():
    return drawn(lambda pen: pen.polygon([(140, 260), (350, 260), (180, 90)], fill=(30, 120, 60)))


def brush():
    """240 by 80, of which the last 60 are of another colour, so that a tap can take them away."""

    def draw(pen):
        pen.rectangle((120, 140, 300, 220), fill=(30, 60, 160))
        pen.rectangle((300, 140, 360, 220), fill=(200, 60, 30))

    return drawn(draw)


def ball_and_brush():
    def draw(pen):
        pen.ellipse((40, 30, 190, 180), fill=(20, 20, 20))
        pen.rectangle((220, 230, 370, 290), fill=(30, 60, 160))
        pen.rectangle((370, 230, 420, 290), fill=(200, 60, 30))

    return drawn(draw)


def pen_ring():
    return drawn(lambda pen: pen.ellipse((140, 80, 340, 280), outline=(20, 20, 50), width=4))


def block_on_a4(width=80):
    """`width` by 40 mm, on a whole sheet that lies on a dark table."""

    def draw(pen):
        pen.rectangle((53, 45, 646, 464), fill=PAPER)
        pen.rectangle((270, 215, 269 + 2 * width, 294), fill=(30, 60, 160))

    return drawn(draw, (700, 510), (90, 60, 40))


def brush_and_block_on_a4():
    """120 mm long, of which the last 30 are of another colour, and 40 mm square."""

    def draw(pen):
        pen.rectangle((53, 45, 646, 464), fill=PAPER)
        pen.rectangle((200, 130, 379, 209), fill=(30, 60, 160))
        pen.rectangle((380, 130, 439, 209), fill=(200, 60, 30))
        pen.rectangle((420, 300, 499, 379), fill=(30, 120, 60))

    return drawn(draw, (700, 510), (90, 60, 40))


def four_balls():
    def draw(pen):
        for x, y in itertools.product((70, 290), (40, 200)):
            pen.ellipse((x, y, x + 110, y + 110), fill=(200, 40, 40))

    return drawn(draw)


def upload_form(data, name="IMG_0001.jpg", key=None):
    return {"key": key or f"key{next(_keys)}", "file": SimpleUploadedFile(name, data)}


def raw_files():
    return set(store._files("held"))


def proportions(figure):
    box = Outline.model_validate(figure["outline"]).box
    return box.width / box.height


class PhotoTab(Tab):
    """`run_jobs` is set by the fixture."""

    @property
    def figures(self):
        return self.draft["figures"]

    def post(self, route, form=None):
        return self.client.post(f"/studio/{self.pack.pk}/photos/{route}", form or {})

    def send(self, *arguments, **options):
        return self.post("upload", upload_form(*arguments, **options))

    def add(self, *arguments):
        """Gives the newest figure."""
        self.send(*arguments)
        self.run_jobs()
        self.seen = self.page().context["pack"].revision
        return self.figures[-1] if self.figures else None

    def page(self, **query):
        return self.open("figures", **query)

    def words(self, **query):
        return self.page(**query).content.decode()

    def tap(self, figure, place, belongs=""):
        return self.do("tap_photo", figure=figure["id"], x=place[0], y=place[1], belongs=belongs)

    def wait(self):
        """As the page does while it is told that something is pending."""
        self.post("news")
        self.run_jobs()

    def draw(self, figure, points):
        return self.do("draw", figure=figure["id"], strokes=json.dumps([points]))
