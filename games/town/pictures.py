"""How a town names a picture."""

from typing import Annotated

from pydantic import StringConstraints

#: One of the product's drawings, such as `stickers/apple`; a stored picture; or "" for none.
Picture = Annotated[
    str, StringConstraints(pattern=r"^([a-z]{1,20}/[a-z0-9_-]{1,40}|[0-9a-f]{64}\.jpg)?$")
]
