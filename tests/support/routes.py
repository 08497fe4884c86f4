"""Who may do what, at every address. A new route or studio action needs a row here.

The names in braces are those of `tests/support/private_world.py`, whose packs are private.
"""

from dataclasses import dataclass, field

from tests.support.editors import PASSWORD

ROLES = ("visitor", "stranger", "viewer", "editor", "owner", "operator")

ALL = frozenset(ROLES)
#: The address holds a secret, and that is all the right there is.
BEARER = ALL
SIGNED_IN = ALL - {"visitor"}
TEAM = frozenset({"viewer", "editor", "owner"})
EDITORS = frozenset({"editor", "owner"})
OWNER = frozenset({"owner"})
OPERATOR = frozenset({"operator"})
NOBODY = frozenset()

SIGN_IN = "/accounts/login/"


@dataclass(frozen=True)
class Row:
    """An answer is a status, or the beginning of the address that it leads on to."""

    method: str
    path: str
    who: frozenset
    answer: int | str = 200
    form: dict = field(default_factory=dict)
    #: What anyone else gets who is signed in, and what a visitor gets.
    refusal: int | str = 404
    visitor: int | str = SIGN_IN
    #: The answers of single roles, where they differ.
    but: dict = field(default_factory=dict)
    #: Whether an allowed request must change the database.
    writes: bool = False
    #: What an allowed request's page must have in it.
    shows: str = ""
    #: What `World.arrange` does first.
    given: str = ""

    def expected(self, role):
        refusal = self.visitor if role == "visitor" else self.refusal
        return self.but.get(role, self.answer if role in self.who else refusal)


def get(path, who, answer=200, **more):
    return Row("GET", path, who, answer, **more)


def post(path, who, answer=200, form=None, *, writes=True, **more):
    return Row("POST", path, who, answer, form or {}, writes=writes, **more)


def ask(path, who, answer=200, form=None, **more):
    """A POST that need not change anything."""
    return post(path, who, answer, form, writes=False, **more)


def action(name, who, *, given="", **fields):
    """The pack's team gets its page with the refusal on it."""
    but = {role: 403 if role == "viewer" else 422 for role in TEAM - who}
    form = {"do": name, "token": "walk-1", "seen": "{revision}", **fields}
    return post("/studio/{pack}/about/", who, form=form, but=but, given=given)


_NEWCOMER = {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD}
_NEW_PASSWORD = {"new_password1": "a kettle on skis", "new_password2": "a kettle on skis"}
_LESSON = {"tables": 2, "players": 2, "level": "little", "minutes": 30, "pack": "{slug}"}
_GAME = {"level": "little", "pets": ["{pet}", "{other_pet}"]}
_PHOTO = {"key": "sent", "file": "photo"}
_TITLE = "{title}"

SITE = [
    get("/", ALL),
    get("/healthz", ALL),
    ask("/healthz", ALL),
    get("/language/de/", ALL, "/"),
    get("/manifest.webmanifest", ALL),
    get("/icon-192.png", ALL),
    get("/static/media/art/logo.svg", ALL),
    get("/pack-format/", ALL),
    get("/pack-format/pack.schema.json", ALL),
    get("/open/", ALL),
    post("/open/", ALL, "/open/", {"file": "pack"}),
    get("/open/{visit}/", BEARER, shows="Brought along"),
    post("/open/{visit}/", BEARER, "/open/", {"cancel": ""}),
    get("/open/{arrival}/", NOBODY, visitor=404),
    get("/tablets/", SIGNED_IN),
    # Only a server that was started for this computer alone has a door to open.
    ask("/tablets/", NOBODY, refusal=403),
    get("/tablets/test/{trial}/", ALL),
    get("/tablets/test/{trial}/news/?site=http://testserver/", SIGNED_IN),
]

ACCOUNTS = [
    get("/accounts/login/", ALL),
    post("/accounts/login/", ALL, "/studio/", {"username": "spare", "password": PASSWORD}),
    get("/accounts/logout/", SIGNED_IN),
    post("/accounts/logout/", SIGNED_IN, SIGN_IN),
    get("/accounts/first/{first}/", NOBODY, refusal="/studio/", visitor=404),
    ask("/accounts/first/{first}/", NOBODY, form=_NEWCOMER, refusal="/studio/", visitor=404),
    get("/accounts/new/", NOBODY, refusal=403, visitor=403),
    ask("/accounts/new/", NOBODY, form=_NEWCOMER, refusal=403, visitor=403),
    get("{site_invitation_path}", BEARER),
    post("{site_invitation_path}", BEARER, "/studio/", _NEWCOMER),
    get("/accounts/password/", SIGNED_IN),
    post(
        "/accounts/password/",
        SIGNED_IN,
        "/accounts/password/changed/",
        {"old_password": PASSWORD, **_NEW_PASSWORD},
    ),
    get("/accounts/password/changed/", SIGNED_IN),
    get("/accounts/forgotten/", ALL),
    ask("/accounts/forgotten/", ALL),
    get("{reset_path}", BEARER, "/accounts/reset/"),
    ask("{reset_path}", BEARER, "/accounts/reset/"),
    get("/account/", SIGNED_IN),
    post("/account/", SIGNED_IN, "/account/", {"username": "renamed", "password": PASSWORD}),
    ask("/account/download", SIGNED_IN),
    get("/account/delete/", SIGNED_IN),
    post(
        "/account/delete/",
        SIGNED_IN,
        form={"password": PASSWORD, "pack-{pack}": "delete", "pack-{town}": "delete"},
    ),
]

OPERATING = [
    get("/site/", OPERATOR, refusal=403),
    post("/site/policy", OPERATOR, "/site/", {"quota_mb": 7}, refusal=403),
    post("/site/invite", OPERATOR, "/site/", refusal=403),
    post("/site/invitations/{site_invitation}/revoke", OPERATOR, "/site/", refusal=403),
    get("/site/editors/{owner}/", OPERATOR, refusal=403),
    *(
        post("/site/editors/{owner}/", OPERATOR, "/site/", {"do": do, "quota_mb": 7}, refusal=403)
        for do in ("quota", "operator", "off")
    ),
    ask("/site/editors/{owner}/", OPERATOR, form={"do": "link"}, refusal=403, shows="/reset/"),
    get("/studio/library/", OPERATOR, refusal=403),
    get("/studio/library/{pack}/", OPERATOR, refusal=403, shows=_TITLE),
    *(
        post(
            "/studio/library/{pack}/",
            OPERATOR,
            "/studio/library/",
            {"do": do, "seen": "{key}", "reason": "A complaint"},
            refusal=403,
            given="taken down" if do == "put_back" else "",
        )
        for do in ("approve", "decline", "take_down", "put_back")
    ),
]

STUDIO = [
    get("/studio/", SIGNED_IN),
    post("/studio/new/", SIGNED_IN, "/studio/", {"game": "pouch"}),
    get("/studio/import/", SIGNED_IN),
    post("/studio/import/", SIGNED_IN, "/studio/import/", {"file": "pack"}),
    get("/studio/import/{arrival}/", OWNER, shows="Brought along"),
    post("/studio/import/{arrival}/", OWNER, "/studio/"),
    get("/studio/{pack}/", TEAM, "/studio/{pack}/figures/"),
    get("/studio/{pack}/figures/", TEAM, shows=_TITLE),
    get("/studio/{pack}/news", TEAM),
    post("/studio/{pack}/playtest", TEAM, "/v/"),
    post("/studio/{pack}/playtest/1", TEAM, "/v/"),
    post("/studio/{pack}/print", TEAM, "/v/"),
    post("/studio/{pack}/print/1", TEAM, "/v/"),
    get("/studio/{pack}/download", TEAM),
    get("/studio/{pack}/download/1", TEAM),
    post("/studio/{pack}/duplicate", TEAM, "/studio/"),
    post("/studio/{pack}/delete", OWNER, "/studio/?deleted="),
    post("/studio/{pack}/restore", OWNER, "/studio/", given="in the bin"),
    get("/studio/{pack}/erase", OWNER, given="in the bin", shows=_TITLE),
    post("/studio/{pack}/erase", OWNER, "/studio/", given="in the bin"),
    post("/studio/{pack}/leave", TEAM - OWNER, "/studio/"),
    get("/studio/remix/{key}/", OWNER, shows=_TITLE),
    post("/studio/remix/{key}/", OWNER, "/studio/"),
    get("/together/{invitation}/", BEARER, but=dict.fromkeys(EDITORS, "/studio/{pack}/")),
    post(
        "/together/{invitation}/",
        ALL - EDITORS,
        "/together/",
        _NEWCOMER,
        refusal="/studio/{pack}/",
    ),
    post("/studio/{pack}/photos/upload", EDITORS, form=_PHOTO),
    ask("/studio/{pack}/photos/news", EDITORS, shows="{upload}"),
    post("/studio/{pack}/photos/put-away", EDITORS, form={"keys": "refused"}),
    post("/studio/{pack}/photos/phone-link", EDITORS, form={"on": "1"}),
    get("/send/{phone}/", BEARER),
    post("/send/{phone}/upload", BEARER, form=_PHOTO),
    post(
        "/studio/{pack}/recordings/upload",
        EDITORS,
        form={"key": "take", "file": "photo", "place": "figures/box/name", "words": "box"},
    ),
    get("/studio/{pack}/recordings/news?key=take", EDITORS),
    post("/studio/{town}/own-pictures/upload", EDITORS, form={"file": "photo"}),
    ask("/studio/{town}/own-pictures/news", EDITORS, form={"job": "{picture_job}"}),
    ask("/studio/{town}/own-pictures/matches", EDITORS),
    ask("/studio/{town}/cast-table/preview", EDITORS, form={"file": "table"}, shows="Zora"),
    ask("/studio/{town}/question-list/preview", EDITORS, form={"list": "7 + 5"}, shows="12"),
    get("/studio/{town}/cast.csv", TEAM),
    get("/studio/{town}/cast.xlsx", TEAM),
    get("/studio/{town}/bots", TEAM),
    post("/studio/{town}/bots", TEAM),
]

ACTIONS = [
    action("set", EDITORS, place="author", old='""', new='"Kim"'),
    action("undo", EDITORS, given="each has edited"),
    action("redo", EDITORS, given="each has undone"),
    action("add_figure", EDITORS),
    action("set_age", EDITORS, age=6, end="from"),
    action("remove_recording", EDITORS, place="figures/box/name"),
    action("publish", EDITORS, confirmed="yes"),
    action("annotate", EDITORS, number=1, note="The first"),
    action("show_version", EDITORS, number=1),
    action("continue_from_version", EDITORS, number=1),
    action("take_parts", EDITORS, source="{pack}", kind="figures", ids="box"),
    action("drop_credit", EDITORS, credit="ada"),
    action("permit_credit", OWNER, credit="ada", has="yes"),
    action("choose_licence", OWNER, licence="CC-BY-SA-4.0"),
    action("answer_licence", OWNER, question="money", money="no"),
    action("share", OWNER, visibility="listed"),
    action("unpublish", OWNER),
    action("invite", OWNER, role="viewer"),
    action("revoke_invitation", OWNER, role="editor"),
    action("set_role", OWNER, colleague="{viewer}", role="editor"),
    action("remove_colleague", OWNER, colleague="{viewer}"),
    action("hand_over", OWNER, colleague="{editor}"),
]

CLASSES = [
    get("/classes/", SIGNED_IN),
    post("/classes/", SIGNED_IN, "/classes/", {"name": "Wrens", "tables": 1}),
    get("/classes/play/?pack={slug}", SIGNED_IN, but={"owner": "/classes/{class}/play/"}),
    post("/classes/play/", TEAM, "/classes/lessons/", _LESSON, refusal=422),
    get("/classes/{class}/", OWNER, shows=_TITLE),
    post("/classes/{class}/", OWNER, "/classes/{class}/", {"name": "Wrens"}),
    post("/classes/{class}/delete/", OWNER, "/classes/"),
    get("/classes/{class}/play/", OWNER, shows=_TITLE),
    post("/classes/{class}/play/", OWNER, "/classes/lessons/", _LESSON),
    get("/classes/{class}/cards/", OWNER, shows="Owls"),
    post("/classes/{class}/cards/printed/", OWNER, 204, {"site": "http://testserver/", "table": 1}),
    post("/classes/{class}/cards/add/", OWNER, "/classes/{class}/cards/"),
    post("/classes/{class}/cards/1/replace/", OWNER, "/classes/{class}/cards/"),
    get("/classes/lessons/{lesson}/", OWNER, shows=_TITLE),
    post("/classes/lessons/{lesson}/control/", OWNER, "/classes/lessons/", {"do": "pause"}),
    get("/results/lessons/{lesson}/", OWNER, shows=_TITLE),
    get("/results/lessons/{lesson}/?csv=tables", OWNER),
    # A viewer has results only of her own classes, and this one has had none.
    get("/results/packs/{slug}/", EDITORS, shows=_TITLE),
    get("/results/packs/{slug}/?csv=mistakes", EDITORS),
    get("/t/{card}/", BEARER, "/j/"),
    ask("/t/{card}/", BEARER),
    get("/between/{tablet}/", BEARER, "/play/{tablet}/"),
    ask("/between/{tablet}/", BEARER),
]

#: A game that has begun. Its key, its code and its devices' tokens are the secrets.
ROOM = [
    get("/play/{device}/", BEARER),
    post("/play/{device}/move/", BEARER, form={"id": "t", "moment": "{moment}", "move": "{move}"}),
    ask("/play/{device}/live/", BEARER),
    ask("/play/{device}/again/", BEARER, "/play/{device}/"),
    get("/play/{device}/seat/", BEARER),
    post("/play/{device}/seat/", BEARER, "/play/{device}/", {"as": "watcher"}),
    get("/play/{device}/invitation/", BEARER, shows="{room}"),
    get("/j/{room}/", BEARER),
    ask("/j/{room}/", BEARER, "/j/{room}/who/"),
    get("/j/{room}/who/", BEARER),
    post("/j/{room}/who/", BEARER, "/play/", {"as": "watcher"}),
    get("/r/{room}/{photo}", BEARER),
    get("/r/{room}/{sound}", BEARER),
]

DOORS = [
    get("/j/", ALL),
    ask("/j/", BEARER, "/j/{room}/", {"code": "{code}"}),
    get("{stream}", BEARER),
    get("{stream}x", NOBODY, visitor=404),
    get("/events/{room}", NOBODY, visitor=404),
]

#: A signed address is good for the one editor who was shown it.
PICTURES = [
    *(
        get(f"{{{role}s_{file}}}", frozenset({role}), visitor=404)
        for role in ("owner", "viewer")
        for file in ("photo", "sound", "backdrop")
    ),
    *(
        get(f"{folder}{{{file}}}", NOBODY, visitor=404)
        for folder in ("/v/{playtest}/", "/r/{room}/", "/pictures/0/")
        for file in ("backdrop", "others_photo")
    ),
    get("/v/{playtest}/download", NOBODY, visitor=404),
]


def of_version(key):
    """What is under a version's key while it opens."""
    here = f"/v/{{{key}}}"
    return [
        get(f"{here}/", ALL, shows=_TITLE),
        get(f"{here}/start/", ALL, f"{here}/"),
        post(f"{here}/start/", ALL, "/play/", _GAME),
        get(f"{here}/real/", ALL),
        get(f"{here}/real/ready/", ALL),
        get(f"{here}/real/start/", ALL, f"{here}/real/"),
        post(f"{here}/real/start/", ALL, "/play/", _GAME),
        get(f"{here}/cut/", ALL, shows=_TITLE),
        get(f"{here}/cut/?get=svg:box", ALL),
        get(f"{here}/print/", ALL, shows=_TITLE),
        post(f"{here}/print/", ALL, f"{here}/print/"),
        get(f"{here}/print/{{kit}}.pdf", ALL),
        get(f"{here}/print/{{kit}}/1.webp", ALL),
        get(f"{here}/{{photo}}", ALL),
        get(f"{here}/{{sound}}", ALL),
    ]


PLAYTEST = of_version("playtest")

#: What anyone may have of a pack while it is open.
PUBLISHED = [
    *of_version("key"),
    get("/v/{key}/download", ALL),
    get("/p/{slug}/", ALL, shows=_TITLE),
    get("/p/{slug}/ready/", ALL),
    get("/p/{slug}/real/ready/", ALL),
    get("/v/{town_key}/", ALL, shows=_TITLE),
    get("/v/{town_key}/riddle/", ALL, shows=_TITLE),
    get("/p/{town_slug}/riddle/ready/", ALL),
    post("/v/{town_key}/pairs/start/", ALL, "/play/", _GAME | {"pets": ["dog", "cat"]}),
]


def closed(rows):
    """The same requests, when nobody finds anything there."""
    return [Row(row.method, row.path, NOBODY, form=row.form, visitor=404) for row in rows]


def only(rows, *paths):
    return [row for row in rows if row.path in paths]


PRIVATE = [*SITE, *ACCOUNTS, *OPERATING, *STUDIO, *ACTIONS, *CLASSES]
PRIVATE += [*ROOM, *DOORS, *PICTURES, *PLAYTEST, *closed(PUBLISHED)]

_TRYING = ["/studio/{pack}/playtest", "/studio/{pack}/playtest/1"]
_TRYING += ["/studio/{pack}/print", "/studio/{pack}/print/1"]
_COPYING = ["/studio/{pack}/download", "/studio/{pack}/download/1", "/studio/{pack}/duplicate"]
_FILES = ["/r/{room}/{photo}", "/r/{room}/{sound}"]

#: Each of these befalls packs that were listed.
LATER = {
    "listed": [*PUBLISHED, *only(STUDIO, "/studio/{pack}/figures/", *_COPYING)],
    "unpublished": [
        *closed(PUBLISHED),
        *only(STUDIO, *_TRYING, *_COPYING, "/studio/remix/{key}/"),
        *only(ROOM, "/play/{device}/", *_FILES),
    ],
    "in the bin": [
        *closed([*PUBLISHED, *PLAYTEST]),
        *closed(only(STUDIO, "/together/{invitation}/", "/send/{phone}/", "/send/{phone}/upload")),
        *(
            Row(row.method, row.path, NOBODY, form=row.form)
            for row in STUDIO
            if row.who in (TEAM, EDITORS) or "remix" in row.path
        ),
        *closed(only(PICTURES, "{viewers_photo}", "{viewers_sound}", "{viewers_backdrop}")),
        *only(ROOM, "/play/{device}/", *_FILES),
    ],
    "taken down": [
        *closed([*PUBLISHED, *PLAYTEST, *ROOM]),
        *closed(only(CLASSES, "/between/{tablet}/")[:1]),
        *(ask(path, NOBODY, but=dict.fromkeys(TEAM, "/studio/{pack}/share/")) for path in _TRYING),
        get("/studio/{pack}/download", TEAM),
        get("/studio/{pack}/download/1", NOBODY, but=dict.fromkeys(TEAM, 403)),
        ask("/studio/{pack}/duplicate", NOBODY, but=dict.fromkeys(TEAM, "/studio/")),
        get("/studio/remix/{key}/", NOBODY),
        ask("/studio/remix/{key}/", NOBODY),
        ask("/classes/play/", NOBODY, form=_LESSON, refusal=422),
    ],
}
