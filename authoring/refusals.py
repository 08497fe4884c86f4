"""Words for what `games.packs` refuses: a bad field, or a file that is no pack."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.messages import Message

_BAD_FIELD = {
    "missing": _("%(place)s is missing."),
    "unknown": _("%(place)s is not a field that this kind of pack has."),
    "text_too_long": _("%(place)s is too long. The limit is %(limit)s characters."),
    "too_many": _("%(place)s has too many entries. The limit is %(limit)s."),
    "too_few": _("%(place)s has too few entries. It needs at least %(limit)s."),
    "too_small": _("%(place)s must be %(limit)s or more."),
    "not_above": _("%(place)s must be more than %(limit)s."),
    "too_large": _("%(place)s must be %(limit)s or less."),
    "not_below": _("%(place)s must be less than %(limit)s."),
    "not_a_choice": _("%(place)s must be one of these: %(limit)s."),
    "bad_form": _("%(place)s is not written in the form that it needs: %(limit)s"),
    "not_text": _("%(place)s must be text."),
    "not_whole": _("%(place)s must be a whole number."),
    "not_a_number": _("%(place)s must be a number."),
    "not_yes_or_no": _("%(place)s must be true or false."),
    "not_a_list": _("%(place)s must be a list."),
    "not_a_record": _("%(place)s must be a set of named fields."),
    "wrong_kind": _("%(place)s has a kind of value that it can’t hold."),
    "other": _("%(place)s is not right: %(limit)s."),
}

_REFUSALS = {
    "gone": _("That was deleted meanwhile, so nothing was changed."),
    "clash": _("That was changed meanwhile, so nothing was done. Please try again."),
    "empty_file": _("The file is empty. Download or copy it again."),
    "not_a_zip": _(
        "This is not a pack file. Choose one whose name ends in .pouchtown, or its pack.json."
    ),
    "cut_off": _("The file is cut off, or its end is damaged. Download or copy it again."),
    "damaged": _("The pack.json in the file is damaged. Download or copy the file again."),
    "encrypted": _("The zip has a password. Unzip it, and zip the folder again without one."),
    "odd_compression": _(
        "The zip is compressed with %(method)s, which Pouchtown can’t unpack. Use the original"
        " .pouchtown file, or unzip this one and zip the folder again in the usual way (Deflate)."
    ),
    "false_size": _(
        "The zip doesn’t state the true size of its files, so it is not unpacked."
        " Ask for the pack file again."
    ),
    "no_pack_json": _(
        "The zip has no pack.json, so it is not a pack. If it holds a .pouchtown file,"
        " unzip it and use that."
    ),
    "several_packs": _("The zip holds more than one pack. Zip one pack at a time."),
    "unsafe_path": _(
        "The zip names a file outside its own folder: %(path)s. Ask for the pack file again."
    ),
    "too_large": _("The pack is too large. The limit is %(limit)d MB, unpacked."),
    "too_many_files": _("The zip holds too many files. The limit is %(limit)d."),
    "missing_picture": _(
        "The pack names the photo media/%(name)s, which is not in the file."
        " Use the whole .pouchtown file, as it was downloaded."
    ),
    "altered_picture": _(
        "The photo media/%(name)s was changed or damaged after the pack file was made."
        " Download or copy the file again."
    ),
    "picture_too_large": _("The photo media/%(name)s is too large. The limit is %(limit)d MB."),
    "bad_picture": _("The photo media/%(name)s can’t be used. %(cause)s"),
    "lost_picture": _(
        "The photo %(name)s is gone from this site’s data folder."
        " Take it off its card, or add it again."
    ),
    "missing_recording": _(
        "The pack names the recording media/%(name)s, which is not in the file."
        " Use the whole .pouchtown file, as it was downloaded."
    ),
    "altered_recording": _(
        "The recording media/%(name)s was changed or damaged after the pack file was made."
        " Download or copy the file again."
    ),
    "recording_too_large": _(
        "The recording media/%(name)s is too large. The limit is %(limit)d MB."
    ),
    "recordings_too_long": _("The pack’s recordings are too long. The limit is %(limit)d hours."),
    "bad_recording": _("The recording media/%(name)s can’t be used. %(cause)s"),
    "lost_recording": _(
        "The recording %(name)s is gone from this site’s data folder."
        " Under Voices, remove the one that doesn’t play, or record it again."
    ),
    "json_too_large": _("pack.json is too large. The limit is %(limit)d MB."),
    "too_many_values": _("pack.json holds too many values. The limit is %(limit)d."),
    "too_many_objects": _("pack.json holds too many objects. The limit is %(limit)d."),
    "too_heavy": _(
        "pack.json holds more than a pack can. Reading it would take over %(limit)d MB of memory."
    ),
    "too_many_fields": _("An object in pack.json has too many fields. The limit is %(limit)d."),
    "too_deep": _("pack.json is nested too deeply. The limit is %(limit)d levels."),
    "not_utf8": _("pack.json is not UTF-8 text, at line %(line)d. Save it again as UTF-8."),
    "bad_json": _("pack.json is not valid JSON, at line %(line)d, column %(column)d."),
    "json_cut_off": _("pack.json ends too soon, at line %(line)d, column %(column)d."),
    "not_a_record": _("pack.json must hold one JSON object, from { to }."),
    "repeated_field": _("pack.json has the field “%(name)s” twice in one object. Remove one."),
    "newer_format": _(
        "This pack has format %(format)s, from a newer Pouchtown. This one reads format"
        " %(known)d. Update Pouchtown to open it."
    ),
    "no_game": _("pack.json doesn’t name its game. Set “game” to one of these: %(games)s."),
    "unknown_game": _(
        "This pack is for the game “%(game)s”, which this Pouchtown doesn’t have."
        " It has: %(games)s."
    ),
}


def in_words(refusal: Message, field: str = "") -> str:
    """`field` is what the editor calls the place, where that is known."""
    if refusal.code != "bad_field":
        words = str(_REFUSALS[refusal.code]) % refusal.values
        if refusal.values.get("part"):
            return words + " " + gettext("It belongs to “%(part)s”.") % refusal.values
        return words
    place = field or gettext("The field “%(place)s”") % refusal.values
    return str(_BAD_FIELD[str(refusal.values["cause"])]) % {**refusal.values, "place": place}
