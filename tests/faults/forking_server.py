"""`serve`, started again whenever it is killed. A fork of a warm parent costs next to nothing.

It takes `serve`'s arguments, and says each server's pid.
"""

import gc
import itertools
import os
import sys
from functools import cache
from pathlib import Path

import django
import uvicorn
from django.core import wsgi
from django.core.management import call_command
from django.db import connections
from django.test import Client

ROOT = Path(__file__).parents[2]


def main():
    sys.path[0] = str(ROOT)
    os.environ["DJANGO_SETTINGS_MODULE"] = "pouchtown.settings"
    django.setup()
    wsgi.get_wsgi_application = cache(wsgi.get_wsgi_application)
    from pouchtown.management.commands import serve

    serve._prepare = lambda: None  # The data folder has been through its first start.
    for life in itertools.count():
        if life < 2:
            _warm_up()
        if not (pid := os.fork()):
            print(f"The pid is {os.getpid()}.", flush=True)
            call_command(*sys.argv[1:])
            return
        if not os.WIFSIGNALED(os.waitpid(pid, 0)[1]):
            return


def _warm_up():
    """Looks at the games and drafts that there are, so that their code and templates are loaded."""
    from authoring.models import Pack
    from play.models import Device

    uvicorn.Config(lambda: None, lifespan="off", ws="none", log_config=None).load()
    wsgi.get_wsgi_application()
    client = Client(headers={"Host": "localhost"})
    for device in Device.objects.all():
        client.get(f"/play/{device.token}/")
        client.post(f"/play/{device.token}/live/")
    for pack in Pack.objects.filter(starter=""):
        client.force_login(pack.owner)
        client.get(f"/studio/{pack.pk}/about/")
    connections.close_all()
    gc.freeze()


if __name__ == "__main__":
    main()
