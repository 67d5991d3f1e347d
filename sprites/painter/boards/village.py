"""The Pictish village at dusk: a palisade in the jungle, on the lip of a gorge."""

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards import gorge, huts, lighting, plants, props, stone
from sprites.painter.boards.fields import Field, blurred, ramp
from sprites.painter.boards.plan import Plan, centre, curve, heading, paced, strands
from sprites.painter.boards.props import offset
from sprites.painter.boards.scene import Scene, stroke, traced
from sprites.painter.palette import BONE, INK, mix
from sprites.painter.shapes import Point, limb, oval, pair, placed, polar, star, whole

_DUSK = lighting.Sky(key=(0.92, 0.82, 0.6), ambient=(0.27, 0.36, 0.48))
_GREENS = ("4c7c36", "387444", "648a34", "367052", "528232")
_ROCK = ("8b867a", "7d7d76", "948872")
_OUTSIDE = ("1", "4", "19", "20", "24", "27", "28")
_THICKET, _CLIFF_EDGE, _VILLAGE_CENTRE = "2", "3", "16"
# Odds and ends in the lanes: area, bearing from its middle, and what lies by the edge there.
_CLUTTER = (
    (props.firewood, "5", 118),
    (props.drum, "9", 20),
    (props.baskets, "15", 175),
    (props.firewood, "17", 200),
    (props.bones, "23", 75),
    (props.pots, "25", 235),
    (props.firewood, "26", 50),
    (props.bones, "3", 300),
    (props.bones, "24", 20),
)


def paint(scene: Scene, plan: Plan) -> None:
    within = plan.region(*(area for area in plan.areas if area not in _OUTSIDE))
    chasm = _chasm(plan)
    trails = shapely.union_all(_trails(plan, within))
    bare = _ground(scene, plan, within, trails)
    _undergrowth(scene, plan, within, bare)
    gorge.paint(scene, chasm, plan.frame.buffer(120))
    huts.paint_floors(scene, plan)
    for prop, area, bearing in _CLUTTER:
        prop(scene, plan.beside_edge(area, bearing, 58), 0)
    props.campfire(scene, *plan.middle(_VILLAGE_CENTRE), 25, 0, 430)
    huts.paint_walls(scene, plan)
    _boulders(scene, plan)
    _jungle(scene, plan, within, within.buffer(84) | trails.buffer(135) | chasm.buffer(30))
    _palisade(scene, plan, within)
    for barrier in plan.board.barriers:
        if barrier.filled:
            _totem(scene, *centre(shapely.Polygon(barrier.line)))

    lighting.light(scene, _DUSK)
    depth = blurred(ramp(scene.relief()[0], -5, -gorge.DEPTH), scene.scale)
    scene.stain("1f3f4c", depth, 0.22)
    scene.stain("a4c4c8", depth * ramp(scene.noise(150, 0.3, 1.6), -0.6, 2.2), 0.34)
    scene.stain(
        "8fb0a8", (1 - scene.mask(within, 60)) * ramp(scene.noise(260, 0.3, 2), 0, 2.6), 0.16
    )
    lighting.kindle(scene)
    lighting.fade_edges(scene, plan.frame)


def _chasm(plan: Plan) -> BaseGeometry:
    """Whatever lies beyond the areas, from the cliff edge to the northeast corner."""
    west = plan.middle(_CLIFF_EDGE)[0] - 80
    corner = shapely.box(west, -600, plan.board.width + 600, plan.board.height / 2)
    return corner.difference(plan.region(*plan.areas).buffer(150)).buffer(-10).buffer(100)


def _trails(plan: Plan, within: BaseGeometry) -> list[LineString]:
    """Feet wear a way across each lane from border to border, and out through the gates."""
    trails = []
    ways = [*plan.passages("open"), *plan.passages("flap")]
    for area in plan.of_kind("ground"):
        if area not in (*_OUTSIDE, _THICKET):
            ends = [way.middle for *sides, way in ways if area in sides and _THICKET not in sides]
            middle = plan.middle(area)
            trails += [
                curve(end, middle, ends[n - 1] if ends[1:] else middle)
                for n, end in enumerate(ends)
            ]
    for *_, gate in plan.openings():
        away = heading(centre(within), gate.middle)
        trails.append(
            curve(gate.middle, polar(170, away, *gate.middle), polar(480, away + 18, *gate.middle))
        )
    return trails


def _ground(scene: Scene, plan: Plan, within: BaseGeometry, trails: BaseGeometry) -> Field:
    """Turf and trodden earth. Returns where the earth is bare."""
    inside, ragged = scene.mask(within, 25), scene.noise(60, 0.62)
    scene.wash("3a5230")
    scene.stain("626a38", inside, 0.85)
    scene.stain("27402c", ramp(scene.noise(170), -0.2, 1.5), 0.6)
    scene.stain("8a8a40", ramp(scene.noise(110, 0.55), 0.2, 1.8), 0.45)
    yards = scene.mask(plan.region(*plan.of_kind("hut")).buffer(30), 22) * 0.26
    wear = scene.mask(trails.buffer(40), 28) + yards + ragged * 0.15
    bare = ramp(wear, 0.3, 0.58)
    scene.stain("5f4c2e", ramp(wear, 0.1, 0.45), 0.65)
    scene.stain("7c6446", bare, 0.95)
    scene.stain("9c8460", ramp(scene.mask(trails.buffer(24), 22) + ragged * 0.12, 0.3, 1), 0.65)
    scene.stain("6c4832", bare * ramp(scene.noise(130, 0.55), 0.3, 1.8), 0.5)
    scene.stain("55422e", bare * ramp(scene.noise(26, 0.6), 0.7, 1.6), 0.3)
    for x, y in scene.scatter(plan.frame, 26_000, bare):
        dab = stroke((x, y), polar(scene.between(3, 14), scene.random.gauss(-25, 25), x, y))
        scene.line(dab, scene.varied("c2a26e", "5a4128"), scene.between(1, 4), 0.17)
    for trail in strands(trails):
        for step, pose in enumerate(paced(trail, 19)):
            if scene.chance(0.4):
                place = offset(pose, 0, (6 if step % 2 else -6) + scene.between(-3, 3))
                scene.fill(placed(oval(0, 0, 5, 2.1), *place, turn=pose[2]), "4a3420", 0.28)
    stone.pebbles(scene, scene.scatter(plan.frame, 6000, bare * (1.25 - bare) * 2 + 0.06), _ROCK, 7)
    return bare


def _undergrowth(scene: Scene, plan: Plan, within: BaseGeometry, bare: Field) -> None:
    roofed = plan.region(*plan.of_kind("hut"))
    outside = plan.frame.difference(within)
    turf = (1 - bare) ** 2 * (0.3 + 0.7 * ramp(scene.noise(50), -1, 1))
    plants.grass(scene, scene.scatter(within, 38_000, turf), ("8f9a48", "6c8438", "a8a456"), 9)
    plants.grass(scene, scene.scatter(outside, 52_000, turf), ("5f8240", "436a38", "7c9444"), 12)
    plants.litter(
        scene, scene.scatter(plan.frame, 4200, 1.1 - bare), ("a8843c", "8a5028", "7c8438")
    )
    for place in scene.scatter(plan.frame, 150, turf):
        plants.blossoms(scene, *place, 20, scene.random.choice(["e4dcb4", "dcb444", "c8c4dc"]))

    fringe = within.boundary.buffer(58) | plan.frame.boundary.buffer(120)
    thicket = plan.areas[_THICKET]
    beds = (
        (fringe.difference(roofed.buffer(30)), 3400),
        (thicket.difference(thicket.buffer(-70)), 170),
        (roofed.buffer(46).difference(roofed.buffer(26)), 2600),
        (outside, 260),
    )
    for bed, count in beds:
        for x, y in scene.scatter(bed, count, turf):
            plant = scene.random.choice([plants.fern, plants.fern, plants.broadleaf, plants.bush])
            radius = scene.between(17, 36)
            plant(scene, x, y, radius, scene.varied(*_GREENS, "6a8c38"), 5 + radius * 0.35)
            if scene.chance(0.08):
                plants.blossoms(scene, x, y, radius * 0.6, "d8503c")


def _boulders(scene: Scene, plan: Plan) -> None:
    roofed = plan.region(*plan.of_kind("hut")).buffer(36)
    for line in strands(shapely.union_all(plan.lines("boulders")) - roofed):
        for radius, step, stray in ((8, 6, 40), (18, 16, 30), (31, 44, 7)):
            for x, y, _ in paced(line, step):
                colour, size = scene.varied(*_ROCK), scene.about(radius)
                stone.rock(scene, *scene.near(x, y, stray), size, colour, size * 1.25)


def _palisade(scene: Scene, plan: Plan, within: BaseGeometry) -> None:
    masonry = plan.region(*huts.stone_huts(plan)).buffer(14)
    fence = shapely.union_all(plan.lines("wall")).difference(masonry)
    for line in strands(fence & within.boundary.buffer(3)):
        for x, y, turn in paced(line, 30):
            side = -90 if within.contains(shapely.Point(polar(12, turn + 90, x, y))) else 90
            tip = polar(scene.about(42), turn + side + scene.between(-16, 16), x, y)
            scene.solid(limb(stroke((x, y), tip), 9, 8, 6, 0.5), scene.varied("94723f"), 20, 4, 0.5)
    for line in strands(fence):
        scene.solid(traced(line.buffer(9)), "24170d", 34, 0)
        poses = paced(line, 21)
        for x, y, _ in scene.random.sample(poses, len(poses)):
            props.post(scene, *scene.near(x, y, 2.5), scene.about(13, 0.14), scene.between(46, 60))
    for *_, gate in plan.openings():
        for x, y in (gate.line[0], gate.line[-1]):
            _gatepost(scene, (x, y), heading(centre(within), (x, y)))
            inward = heading((x, y), gate.middle)
            props.torch(scene, (*polar(36, inward, x, y), inward), 14)


def _gatepost(scene: Scene, place: Point, outward: float) -> None:
    tusks = pair(limb("M8 4 Q36 14 22 50", 9, 8, 1))
    scene.solid(placed(tusks, *place, turn=outward - 90), "d8ccac", 52, 4)
    props.post(scene, *place, 21, 64)
    props.skull(scene, (*place, outward - 90), 66, 1.6)


def _totem(scene: Scene, x: float, y: float) -> None:
    """A winged beast's head on a tall post, within a ring of skulls."""
    scene.fill(oval(x, y, 64), "4a2418", 0.6, 12)
    scene.line(star(x, y, 82, 68, 16), "d8d0b4", 2.4, 0.35)
    for turn in range(0, 360, 36):
        props.skull(scene, (*polar(52, turn, x, y), turn - 90), 0, 0.9)
    scene.solid(oval(x, y, 27), "5a3a20", 70, 8, 0.7, 1.5)
    pose = (x, y, 25)
    for feather, dye in enumerate((props.WOAD, BONE, props.OCHRE, props.WOAD, props.OCHRE)):
        tip = f"{38 + feather * 6} {22 - feather * 11}"
        wing = pair(limb(f"M10 0 Q30 {4 - feather * 5} {tip}", 9, 12, 3))
        scene.solid(props.put(wing, pose), mix(dye, "5a3a20", 0.35), 72 + feather, 3)
    head = whole("M0 -22 L9 -19 L17 -27 L19 -8 L16 9 L8 16 L0 33")
    scene.solid(props.put(head, pose), "7c5634", 84, 7, 0.4, 1.4)
    scene.solid(props.put("M-7 6 L7 6 L0 33 Z", pose), "a8843c", 86, 3)
    scene.fill(props.put(pair("M2 -2 L16 -12 L13 2 Z"), pose), INK)
    scene.fill(props.put(pair(oval(10.5, -3.5, 2.2)), pose), "ffd060")
    for turn in (160, 300):
        props.torch(scene, (*polar(88, turn, x, y), turn), 6)


def _jungle(scene: Scene, plan: Plan, within: BaseGeometry, clearing: BaseGeometry) -> None:
    """Trees crowd the edge of the board and whatever ground no area claims."""
    wilds = plan.frame.difference(plan.region(*plan.areas))
    margin = plan.frame.buffer(10).difference(plan.frame.buffer(-420).buffer(385))
    trunks: list[Point] = []
    for x, y in scene.scatter(
        (margin.difference(within.buffer(185)) | wilds).difference(clearing), 9000
    ):
        if all((x - other_x) ** 2 + (y - other_y) ** 2 > 74**2 for other_x, other_y in trunks):
            trunks.append((x, y))
    for rank, (x, y) in enumerate(trunks):
        top, green = 44 + 34 * rank / len(trunks), scene.varied(*_GREENS)
        if rank > len(trunks) * 0.68:
            plants.fern(scene, x, y, scene.between(85, 120), mix(green, "7a9a38", 0.4), top)
        else:
            plants.tree(scene, x, y, scene.between(70, 105), green, top)
