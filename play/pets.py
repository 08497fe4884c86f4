"""What a pet is called on the player's pages."""

from django.utils.text import capfirst

from media import art


def pet_name(pet: str) -> str:
    return capfirst(art.label(f"pets/{pet}"))
