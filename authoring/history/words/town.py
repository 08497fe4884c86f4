"""Words for the fields of Lost Pets, in the order of the studio's pages."""

from authoring.history.words import town_cast, town_map, town_rules, town_script

TOPICS = (*town_cast.TOPICS, *town_map.TOPICS, *town_script.TOPICS, *town_rules.TOPICS)
