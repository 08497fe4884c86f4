"""Words for the fields of Lost Pets, in the order of the studio's pages."""

from authoring.town.history_words import cast, places, rules, script

TOPICS = (*cast.TOPICS, *places.TOPICS, *script.TOPICS, *rules.TOPICS)
