"""Keeps an older file's own components from merging with namesakes that were shipped later.

A scenario for the first release may define an ``axe``, and must get nothing of the shipped one.
"""

from pathlib import Path

from game.content.documents import Document
from game.content.scenarios import SHIPPED_COMPONENTS

_CONAN_SHIPPED_THEN = {
    "sheets": "yogah conan hadrathus shevatas belit",
    "units": "bossonian-guards bossonian-archers captain thak hyenas afari ghayoor shafiah shubba "
    "pict-hunters pict-warriors zogar-sag giant-snake belits-guards",
    "items": "halberd sword parrying-dagger ornamental-spear tribal-mace battle-axe kris dagger "
    "bossonian-bow crossbow javelin throwing-knives shield buckler leather-armor chain-mail "
    "life-potion explosive-orb xuthals-crown stygian-artifact",
    "spells": "sets-possession mitras-healing boris-rage mind-control gift-of-life teleportation "
    "lightning-storm energy-drain mitras-halo sets-halo sets-bite pestilential-swarm "
    "kiss-of-death borne-by-the-wind magical-dizziness telekinesis",
}
_HELLBOY_SHIPPED_SINCE = {
    "items": "sledgehammer silver-bullets flak-vest case-notes saints-medal medical-bag "
    "flare-pistol black-coffee",
    "behaviours": "iron-teeth mortar-and-pestle sweep-away-the-tracks onto-the-shovel",
}
_ITEM_FIGURES = {"name", "load", "melee", "ranged", "guard", "armor", "heals", "explodes", "life"}


def overridden(components: Document, own: Document) -> Document:
    """Entries merge, except that a whole one replaces a component that was shipped later."""
    data = dict(components.data)
    for section, entries in own.data.items():
        for key, entry in entries.items() if isinstance(entries, dict) else ():
            if _replaces(_shipped_for(components, section, key), section, key, entry):
                data[section] = {**data[section], key: {}}
    return Document(data, components.places).overlaid(own)


def _shipped_for(components: Document, section: str, key: str) -> str | None:
    """The game that ships this component, unless a user's file has already changed it."""
    place = components.places.get((section, key))
    if place and isinstance(components.data[section], dict):
        folder = Path(place.file).parent
        return folder.name if folder.parent == SHIPPED_COMPONENTS else None
    return None


def _replaces(game: str | None, section: str, key: str, entry: object) -> bool:
    if game == "conan" and section in _CONAN_SHIPPED_THEN:
        return key not in _CONAN_SHIPPED_THEN[section].split() and _is_whole(section, entry)
    if game == "hellboy" and key in _HELLBOY_SHIPPED_SINCE.get(section, "").split():
        return isinstance(entry, dict) and "name" in entry
    return False


def _is_whole(section: str, entry: object) -> bool:
    """Whether the first release would have taken it for a new component."""
    keys = set(entry) if isinstance(entry, dict) else set()
    if keys & {"rules", "art"}:
        return False
    match section:
        case "sheets":
            return {"gems", "melee", "move", "max-load"} <= keys
        case "units":
            return "move" in keys and bool(keys & {"name", "melee", "ranged"})
        case "spells":
            return {"effect", "cost"} <= keys
    return bool(keys & _ITEM_FIGURES)
