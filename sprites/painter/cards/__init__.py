"""The pictures on item and spell cards. Each keeps its subject within the central square."""

from sprites.painter import SPRITES
from sprites.painter.brushes import Canvas, Painting
from sprites.painter.cards import gear, grounds, spells, weapons

# Each card's painting, and the colour of the haze behind it.
CARDS: dict[str, tuple[Painting, str]] = {
    "halberd": (weapons.halberd, "a8683c"),
    "sword": (weapons.sword, "4c7098"),
    "parrying-dagger": (weapons.parrying_dagger, "78588c"),
    "ornamental-spear": (weapons.ornamental_spear, "2c8080"),
    "bossonian-bow": (weapons.bossonian_bow, "5c8848"),
    "tribal-mace": (weapons.tribal_mace, "a07c38"),
    "battle-axe": (weapons.battle_axe, "a04434"),
    "kris": (weapons.kris, "48705c"),
    "dagger": (weapons.dagger, "8c6c50"),
    "throwing-knives": (weapons.throwing_knives, "586488"),
    "crossbow": (weapons.crossbow, "688080"),
    "javelin": (weapons.javelin, "b08858"),
    "axe": (weapons.axe, "58784c"),
    "zingaran-bow": (weapons.zingaran_bow, "b09050"),
    "pirate-saber": (weapons.pirate_saber, "2c7498"),
    "sacrificial-dagger": (weapons.sacrificial_dagger, "a86050"),
    "black-staff": (weapons.black_staff, "686090"),
    "leather-armor": (gear.leather_armor, "60806c"),
    "chain-mail": (gear.chain_mail, "98683c"),
    "shield": (gear.shield, "58749c"),
    "buckler": (gear.buckler, "6c8858"),
    "life-potion": (gear.life_potion, "783858"),
    "xuthals-crown": (gear.xuthals_crown, "1c5c4c"),
    "stygian-artifact": (gear.stygian_artifact, "203868"),
    "explosive-orb": (gear.explosive_orb, "b06428"),
    "iron-key": (gear.iron_key, "a08448"),
    "sacred-treasure": (gear.sacred_treasure, "50602c"),
    "pictish-fetish": (gear.pictish_fetish, "8c5830"),
    "heart-of-ahriman": (gear.heart_of_ahriman, "481830"),
    "elixir": (gear.elixir, "2c4c58"),
    "stone": (gear.stone, "88704c"),
    "mirror": (gear.mirror, "40306c"),
    "yselda": (gear.yselda, "5c9078"),
    "zogar-sags-head": (gear.zogar_sags_head, "98342c"),
    "unknown": (gear.unknown, "60607c"),
    "sets-possession": (spells.sets_possession, "386838"),
    "mitras-healing": (spells.mitras_healing, "3c8890"),
    "boris-rage": (spells.boris_rage, "882818"),
    "mind-control": (spells.mind_control, "582890"),
    "gift-of-life": (spells.gift_of_life, "883050"),
    "teleportation": (spells.teleportation, "243c78"),
    "lightning-storm": (spells.lightning_storm, "303c70"),
    "energy-drain": (spells.energy_drain, "482850"),
    "mitras-halo": (spells.mitras_halo, "a87428"),
    "sets-halo": (spells.sets_halo, "284830"),
    "sets-bite": (spells.sets_bite, "802840"),
    "pestilential-swarm": (spells.pestilential_swarm, "a0a840"),
    "kiss-of-death": (spells.kiss_of_death, "401848"),
    "borne-by-the-wind": (spells.borne_by_the_wind, "5098d0"),
    "magical-dizziness": (spells.magical_dizziness, "803888"),
    "telekinesis": (spells.telekinesis, "285878"),
    "withering": (spells.withering, "585c38"),
    "eel-skin": (spells.eel_skin, "184868"),
}


def paint_all() -> None:
    for name, (painting, colour) in CARDS.items():
        c = Canvas(320, 256, name)
        grounds.haze(c, colour)
        painting(c)
        grounds.vignette(c)
        c.save(SPRITES / "cards" / f"{name}.jpg")
