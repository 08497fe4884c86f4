"""Two private packs with all that can hang on them, and somebody in each role."""

import io
from datetime import timedelta
from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from django.test import Client
from django.utils import timezone

from accounts import first_account, invitations, recovery
from accounts.models import Editor, SitePolicy
from authoring import deleting, publishing, versions
from authoring.actions import act
from authoring.colleagues import membership
from authoring.exchange import arrivals
from authoring.library import verdicts
from authoring.models import Pack
from authoring.pack_files import exporting
from authoring.plugin import Spot
from authoring.pouch.photos import links
from authoring.pouch.photos.models import PhoneLink, Upload
from authoring.starters import read_starter
from authoring.town.own_pictures.tasks import clean_picture
from games.players import PETS
from games.pouch.content import Pouches
from jobs import start
from media import store
from media.kits import shelf
from media.serving import signed_url
from play import models, rooms
from play.joining.codes import code_of
from play.live.tickets import stream_path
from pouchtown.tablets import trial
from tests.play.classes.teacher import Teacher
from tests.play.device import Device
from tests.support.editors import PASSWORD
from tests.support.photos import backdrop, jpeg, pack_with
from tests.support.routes import ROLES

TITLE = "Quince orchard"


class World:
    """`names` fills in the braces of the table's rows."""

    def __init__(self, run_jobs):
        self.names = {"title": TITLE, "first": first_account.link_path().split("/")[-2]}
        self._make_people()
        self._make_packs()
        self._send_files(run_jobs)
        self._begin_games()

    def upload(self, kind):
        return SimpleUploadedFile(f"a.{'csv' if kind == 'table' else kind}", self._files[kind])

    def arrange(self, what):
        for pack in Pack.objects.filter(pk__in=[self.pack.pk, self.town.pk]):
            match what:
                case "listed" | "private":
                    publishing.set_visibility(pack, what)
                case "unpublished":
                    publishing.unpublish(pack)
                case "in the bin":
                    deleting.delete(pack)
                case "taken down":
                    verdicts.take_down(pack, "A complaint")
                    # Only a device that has been silent for a while is noted as heard.
                    models.Device.objects.update(heard_at=timezone.now() - timedelta(minutes=1))
                case "each has edited" | "each has undone":
                    self._edit(pack, undo=what == "each has undone")
                case _:
                    raise ValueError(what)

    def _edit(self, pack, *, undo):
        for role in ("editor", "owner") if pack == self.pack else ():
            for number, do in enumerate(["add_figure", "undo"][: 1 + undo]):
                form = QueryDict(f"do={do}&token={role}-{number}&seen={pack.revision}")
                act(pack, self.people[role], form, Spot("about"))

    def _make_people(self):
        SitePolicy.objects.update_or_create(pk=1, defaults={"visitors_open_files": True})
        self.people, self.clients = {}, {role: Client() for role in ROLES}
        for role in ROLES[1:]:
            make = getattr(Editor.objects, f"create_{'super' * (role == 'operator')}user")
            self.people[role] = make(role, password=PASSWORD)
            self.clients[role].force_login(self.people[role])
            self.names[role] = self.people[role].pk
        spare = Editor.objects.create_superuser("spare", password=PASSWORD)
        invitation = invitations.invite(self.people["operator"])
        self.names |= {
            "site_invitation": invitation.pk,
            "site_invitation_path": invitations.link_path(invitation),
            "reset_path": recovery.link_path(spare, recovery.BY_AN_OPERATOR),
            "trial": trial.begin("http://testserver/").key,
        }

    def _make_packs(self):
        owner = self.people["owner"]
        files = {
            "photo": store.keep(jpeg("red")),
            "backdrop": store.keep(jpeg("blue")),
            "sound": store.keep_sound(b"a recording"),
        }
        just_a_photo = {"id": "cup", "name": "cup", "photo": files["photo"]}
        own = pack_with(just_a_photo, photo=files["photo"], backdrop=backdrop(files["backdrop"]))
        draft = own.model_dump(mode="json")
        voice = {"id": "voice", "place": "figures/box/name", "words": "box", "seconds": 1}
        draft |= {
            "title": TITLE,
            "author": "",
            "licence": "CC-BY-4.0",
            "recordings": [voice | {"sound": files["sound"]}],
            "credits": [
                {"id": "ada", "title": "Spoons", "licence": "CC-BY-4.0", "parts": ["gone"]}
            ],
        }
        self.pack = self._shared(Pouches.model_validate(draft))
        self.town = self._shared(read_starter("town").model_copy(update={"title": TITLE}))
        self._reword("The second version")
        publishing.publish(self.pack, owner)
        self._reword("An earlier draft")
        playtest = publishing.playtest(self.pack, owner)
        self._reword("The draft")
        membership.invite(self.pack, "editor")
        links.open_link(self.pack, owner)
        PhoneLink.objects.update(expires_at=timezone.now() + timedelta(minutes=30))
        kit = SimpleNamespace(pages=1, unprintable=[], pdf=b"%PDF")
        for version in (self.pack.live, playtest):
            shelf.keep(f"{version.key}-{'a' * 24}", kit, {1: b"a preview"}, {})
        self.names |= files | {
            "others_photo": store.keep(jpeg("green")),
            "pack": self.pack.pk,
            "revision": self.pack.revision,
            "slug": self.pack.slug,
            "key": self.pack.live.key,
            "playtest": playtest.key,
            "kit": "a" * 24,
            "town": self.town.pk,
            "town_key": self.town.live.key,
            "town_slug": self.town.slug,
            "invitation": self.pack.invitations.get().token,
            "phone": links.link_of(self.pack, owner).token,
        }
        for role in ("owner", "viewer"):
            request = SimpleNamespace(user=self.people[role])
            self.names |= {f"{role}s_{k}": signed_url(request, name) for k, name in files.items()}

    def _shared(self, content):
        owner, draft = self.people["owner"], content.model_dump(mode="json")
        pack = Pack.objects.create(
            owner=owner, game=content.game, draft=draft, visibility="private"
        )
        for role in ("viewer", "editor"):
            pack.colleagues.create(editor=self.people[role], role=role)
        publishing.publish(pack, owner)
        return pack

    def _reword(self, description):
        self.pack.draft["description"] = description
        self.pack.save(update_fields=["draft"])

    def _send_files(self, run_jobs):
        owner, file = self.people["owner"], io.BytesIO()
        exporting.export_to(file, pack_with().model_copy(update={"title": "Brought along"}))
        self._files = {"pack": file.getvalue(), "photo": jpeg("red"), "table": b"Name\nZora\nIvo\n"}
        for name, whose in (("arrival", owner), ("visit", None)):
            self.names[name] = arrivals.receive(io.BytesIO(file.getvalue()), whose).key
        run_jobs()
        held = store.hold(io.BytesIO(jpeg("red")))
        job = start(clean_picture, held=held, pack=str(self.town.pk))
        hers = {"pack": self.pack, "editor": owner}
        Upload.objects.create(**hers, key="refused", message="No", finished_at=timezone.now())
        Upload.objects.create(**hers, key="waiting", job=job)
        self.names |= {"picture_job": job.pk, "upload": "waiting"}

    def _begin_games(self):
        published, pets = versions.by_id(self.pack.live_id), list(PETS)[:2]
        device = Device(Client(), rooms.open_room(published, {"pets": pets}))
        teacher = Teacher(self.clients["owner"], self.people["owner"])
        lesson = teacher.start(published)
        self.names |= device.fields(device.careful_move()) | {
            "pet": pets[0],
            "other_pet": pets[1],
            "device": device.token,
            "room": device.table.room.key,
            "code": code_of(device.table.room).text,
            "stream": stream_path(device.table.device),
            "class": teacher.school_class.id,
            "lesson": lesson.id,
            "card": teacher.school_class.tables.get(number=1).card,
            "tablet": teacher.scan(1).token,
        }
