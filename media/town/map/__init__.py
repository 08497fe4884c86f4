"""The steps by which `media.town.layout` turns a town's grid into a map. Points are complex."""
