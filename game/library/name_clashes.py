"""A file that made its own ``axe`` keeps it, although one has been shipped since."""

from pathlib import Path

from game.content.data_folders import shipped
from game.content.documents import Document

_SHIPPED_THEN = {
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
    """Entries merge, except that a whole one takes the place of a component shipped later."""
    data = dict(components.data)
    for section, ids in _SHIPPED_THEN.items():
        entries = own.data.get(section)
        for key, entry in entries.items() if isinstance(entries, dict) else ():
            is_later = key not in ids.split() and _is_shipped(components, "conan", section, key)
            if is_later and _is_whole(section, entry):
                data[section] = {**data[section], key: {}}
    for section, ids in _HELLBOY_SHIPPED_SINCE.items():
        entries = own.data.get(section)
        for key, entry in entries.items() if isinstance(entries, dict) else ():
            is_later = key in ids.split() and _is_shipped(components, "hellboy", section, key)
            if is_later and isinstance(entry, dict) and "name" in entry:
                data[section] = {**data[section], key: {}}
    return Document(data, components.places).overlaid(own)


def _is_shipped(components: Document, game: str, section: str, key: str) -> bool:
    place = components.places.get((section, key))
    folder = shipped("scenarios") / "components" / game
    return bool(place and Path(place.file).parent == folder) and isinstance(
        components.data[section], dict
    )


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
