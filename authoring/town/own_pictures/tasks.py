"""The job that makes a small, clean copy of an upload."""

from django.utils.translation import gettext

from jobs import JobFailed, Run, job
from media import store
from media.pictures import BadPicture, clean_jpeg

#: In pixels. It is sharp on a printed card, and 200 of them still load on a school's Wi-Fi.
_LONGEST_SIDE = 640


@job
def clean_picture(run: Run, held: str, pack: str) -> str:
    """Gives the stored picture's name. `pack` says whose editor may ask for that."""
    try:
        return store.keep(clean_jpeg(store.held(held), _LONGEST_SIDE))
    except BadPicture as bad:
        raise JobFailed(str(bad)) from None
    except FileNotFoundError:
        raise JobFailed(gettext("This picture didn’t arrive. Please choose it again.")) from None
    finally:
        store.release(held)
