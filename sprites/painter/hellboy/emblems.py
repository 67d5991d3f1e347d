"""The round tokens' pictures: a figure on a flat disc, whose colour helps to tell it apart."""

from sprites.painter import SPRITES
from sprites.painter.brushes import Canvas, Painting
from sprites.painter.hellboy import agents, horrors
from sprites.painter.hellboy.ink import NIGHT, OCHRE, PLUM, SLATE, TAN, TEAL, UMBER, dim
from sprites.painter.shapes import oval

EMBLEMS: dict[str, tuple[Painting, str]] = {
    "hellboy": (agents.stone_fist, "dcc48a"),
    "abe": (agents.finned_head, "24485e"),
    "liz": (agents.burning_hand, "5a2420"),
    "johann": (agents.domed_suit, PLUM),
    "baba-yaga": (horrors.baba_yaga, SLATE),
    "drowned-lord": (horrors.drowned_lord, TEAL),
    "sexton": (horrors.sexton, "737c8c"),
    "bog-whelp": (horrors.bog_whelp, dim(TEAL)),
    "marsh-wisp": (horrors.marsh_wisp, NIGHT),
    "fen-hound": (horrors.fen_hound, OCHRE),
    "drowned-butler": (horrors.drowned_butler, UMBER),
    "rattlebones": (horrors.rattlebones, PLUM),
    "skull-lantern": (horrors.skull_lantern, NIGHT),
    "grey-wolf": (horrors.grey_wolf, "2f4668"),
    "leshy": (horrors.leshy, dim(TAN, 0.65)),
}


def paint(name: str) -> Canvas:
    figure, ground = EMBLEMS[name]
    c = Canvas(256, 256, name)
    with c.inside(oval(0, 0, 49.5)):
        c.wash(ground)
        with c.at(scale=0.96):
            figure(c)
    return c


def paint_all() -> None:
    for name in EMBLEMS:
        paint(name).save(SPRITES / "emblems" / f"{name}.png")
