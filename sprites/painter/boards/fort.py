"""The ruined fort by moonlight: three towers, a breach, and a bonfire in the court."""

import math

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards import lighting, plants, props, ramparts, stone
from sprites.painter.boards.fields import blurred, ramp
from sprites.painter.boards.plan import Plan, Pose, centre, paced, pieces
from sprites.painter.boards.props import offset
from sprites.painter.boards.ramparts import ASHLAR, RUIN, TOWER_FLOOR, WALK
from sprites.painter.boards.scene import Scene, stroke, traced
from sprites.painter.palette import darker, mix
from sprites.painter.shapes import Point, box, oval, polar, polygon, star

_MOONLIGHT = lighting.Sky(key=(0.8, 0.9, 1.0), ambient=(0.25, 0.32, 0.46))
_FLAGS = ("6c6e6c", "62686a", "74716a", "606660")
_WEEDS = ("6f7e50", "566c48", "8c8a5c")
_IVY = ("3c5c38", "48663a", "34543e")
_COURT = ("11", "12", "15", "16", "17", "21")
_BONFIRE, _INNER_RUIN, _OUTER_RUIN = "16", "22", "23"
_CLUTTER = (
    (props.barrels, "12", 305),
    (props.firewood, "12", 255),
    (props.wheel, "15", 125),
    (props.bones, "11", 110),
    (props.barrels, "21", 25),
    (props.firewood, "21", 340),
    (props.bones, "22", 120),
    (props.torch, "22", 230),
    (props.torch, "22", 310),
    (props.barrels, "23", 320),
    (props.torch, "23", 225),
    (props.bones, "2", 5),
    (props.wheel, "33", 182),
    (props.bones, "33", 352),
    (props.bones, "18", 275),
    (props.wheel, "4", 150),
    (props.bones, "28", 160),
    (props.barrels, "8", 265),
    (props.torch, "8", 110),
    (props.arms, "9", 340),
    (props.torch, "9", 290),
    (props.barrels, "9", 25),
    (props.bones, "26", 160),
    (props.torch, "26", 95),
    (props.torch, "27", 205),
    (props.barrels, "27", 65),
    (props.torch, "30", 345),
    (props.barrels, "31", 10),
    (props.torch, "31", 75),
    (props.pots, "31", 125),
)


def paint(scene: Scene, plan: Plan) -> None:
    built = plan.region(*plan.of_kind("wall"), *plan.of_kind("tower"))
    ruins = plan.region(_INNER_RUIN, _OUTER_RUIN)
    court = plan.region(*_COURT)
    outside = plan.frame.difference(built | ruins | court)
    _moor(scene, plan, outside, built)
    _court(scene, plan, court)
    _ruin_floors(scene, plan)
    _weeds(scene, court | ruins, built)
    _fallen_stone(scene, plan, built)
    ramparts.paint_footings(scene, plan)
    ramparts.paint_floors(scene, plan)
    floors = {"ground": 1, "wall": WALK, "tower": TOWER_FLOOR}
    for prop, area, bearing in _CLUTTER:
        kind = plan.board.areas[area].kind
        prop(scene, plan.beside_edge(area, bearing, 74 if kind == "ground" else 56), floors[kind])
    for line in plan.lines("wall", height=2):
        stone.wall(scene, line, 34, ASHLAR, RUIN, decay=18)
    ramparts.paint_walls(scene, plan)
    for slide in plan.of_kind("rock-slide"):
        _rock_slide(scene, plan.areas[slide], plan.region(*plan.of_kind("wall")))
    _weather(scene, plan, built | ruins)
    _dead_wood(scene, plan, built | plan.region(*plan.of_kind("rock-slide")))
    props.campfire(scene, *plan.middle(_BONFIRE), 44, 2, 560)

    lighting.light(scene, _MOONLIGHT)
    low = blurred(ramp(scene.relief()[0], 70, 5), 2 * scene.scale)
    banks = ramp(scene.noise(170, 0.3, 2.4), -1.1, 2)
    scene.stain("a2b8cc", low * banks * (0.16 + 0.84 * scene.mask(outside, 60)), 0.42)
    lighting.kindle(scene)
    lighting.fade_edges(scene, plan.frame)


def _moor(scene: Scene, plan: Plan, outside: BaseGeometry, built: BaseGeometry) -> None:
    """Sour turf, and a muddy ditch with standing water at the foot of the walls."""
    scene.wash("4c5644")
    scene.stain("6c6c4c", ramp(scene.noise(130, 0.55), -0.2, 1.6), 0.7)
    scene.stain("30443c", ramp(scene.noise(90, 0.55), 0, 1.5), 0.7)
    ditch = scene.mask(built.buffer(125).difference(built.buffer(50)), 26) * scene.mask(outside, 12)
    wet = ditch + scene.noise(110, 0.3) * 0.26
    breach = scene.mask(_breach(plan).buffer(150), 70) + scene.noise(50, 0.6) * 0.14
    mud = ramp(wet, 0.3, 0.8) + ramp(breach, 0.25, 0.7) + 1 - scene.mask(outside)
    scene.stain("585046", mud, 0.9)
    scene.stain("77705f", ramp(breach, 0.4, 1.1), 0.6)
    scene.stain("262a28", ramp(wet, 0.85, 1.08), 0.8)
    water = ramp(wet, 1.06, 1.1)
    scene.stain("344852", water)
    scene.stain("7c94a4", water * ramp(scene.noise(12, 0.2, 6), 0.2, 2), 0.5)
    dry = ramp(mud, 1, 0) + 0.12 * (1 - water)
    plants.grass(scene, scene.scatter(outside, 44_000, dry), _WEEDS, 12)
    stone.pebbles(scene, scene.scatter(outside, 5200, 1 - water), _FLAGS, 9)
    for place in scene.scatter(outside, 330, dry):
        heather = scene.varied("5c4c58", "44583c", "665436")
        plants.bush(scene, *place, scene.between(11, 22), heather, 12)


def _breach(plan: Plan) -> BaseGeometry:
    """Where the fourth tower stood: between the two rock slides that end the walls."""
    return LineString([plan.middle("5"), plan.middle("10")])


def _court(scene: Scene, plan: Plan, court: BaseGeometry) -> None:
    fire, breach = plan.middle(_BONFIRE), _breach(plan)
    circle = shapely.Point(fire).buffer(176)
    worn = shapely.MultiPoint(scene.scatter(court, 20))

    def survives(cell: Polygon) -> bool:
        return cell.distance(breach) > scene.between(0, 190) and cell.distance(
            worn
        ) > scene.between(-25, 28)

    cells = filter(survives, stone.coursed(scene, court, 21))
    stone.pave(scene, cells, court.difference(circle), _FLAGS, 2)
    stone.pave(scene, stone.concentric(scene, fire, 66, 154, 22), court, ("7a766e", "6e6c6a"), 2)
    stone.pave(scene, stone.concentric(scene, fire, 154, 176, 22), court, ("908c82",), 3)
    scene.fill(oval(*fire, 105), "141214", 0.5, 26)
    for turn in (20, 150, 265):
        seat = (*polar(128, turn, *fire), turn + 90)
        props.pole(scene, offset(seat, -36), offset(seat, 36), 16, 12, "5c4630")


def _ruin_floors(scene: Scene, plan: Plan) -> None:
    shrine, hall = plan.areas[_INNER_RUIN], plan.areas[_OUTER_RUIN]
    middle = centre(shrine)
    medallion = shapely.Point(middle).buffer(104)
    stone.pave(scene, stone.coursed(scene, shrine, 17), shrine - medallion, ("7c766c", "706c68"), 2)
    sun = Polygon([polar(42 if n % 2 else 84, n * 22.5, *middle) for n in range(16)])
    for tessera in stone.concentric(scene, middle, 0, 104, 8):
        if scene.chance(0.93):
            out = math.dist(centre(tessera), middle)
            gilt = sun.contains(tessera.centroid) or out > 96
            colour = "70463e" if out < 24 or 88 < out < 96 else "8c8060" if gilt else "4a5a60"
            stone.slab(scene, tessera, scene.varied(colour), 2, 0.3, 1)

    gaps = shapely.MultiPoint(scene.scatter(hall, 6))
    for cell in stone.crazy(scene, hall, 40):
        if cell.distance(gaps) > scene.between(-15, 22):
            stone.pave(scene, [cell], hall, ("827a6e", "77726c", "7c7064"), 2)
    for bearing in (125, 185, 255, 290):
        _column(scene, plan.beside_edge(_OUTER_RUIN, bearing, 66))
    for bearing, skew in ((78, 16), (84, -22)):
        x, y, turn = plan.beside_edge(_OUTER_RUIN, bearing, 62)
        beam = (x, y, turn + skew)
        props.pole(scene, offset(beam, -58), offset(beam, 58), 13, 12, scene.varied("4a3c30"))
    altar = plan.beside_edge(_INNER_RUIN, 270, 46)
    scene.solid(props.put(box(-46, -20, 46, 20, 3), altar), "8e8c86", 18, 5, 0.9, 1.4)
    scene.line(props.put(box(-38, -13, 38, 13), altar), stone.MORTAR, 1.2, 0.6)
    scene.fill(polygon(scene.blob(*offset(altar, 8, 4), 13, 12, 0.5)), "58201c", 0.7, 1.5)
    props.skull(scene, (*offset(altar, -20), 10), 18)


def _column(scene: Scene, pose: Pose) -> None:
    x, y, _ = pose
    scene.solid(box(x - 21, y - 21, x + 21, y + 21, 2), scene.varied(*ASHLAR), 7, 3, 0.8)
    scene.solid(star(x, y, 17, 15, 14), scene.varied(*ASHLAR), scene.between(18, 30), 4, 1)
    stone.rock(scene, *scene.near(x, y, 3), 11, scene.varied(*ASHLAR), 32)


def _weeds(scene: Scene, paved: BaseGeometry, built: BaseGeometry) -> None:
    """Grass takes root in the joints, and most where nobody walks."""
    joints = ramp(scene.relief()[0], 1.2, 0.2)
    rank = ramp(scene.noise(120) + scene.mask(built, 45) * 4, -0.2, 1.8)
    scene.stain("46583a", blurred(joints, 2.5 * scene.scale) * rank * scene.mask(paved), 1.1)
    plants.grass(scene, scene.scatter(paved, 30_000, joints * (rank + 0.05)), _WEEDS, 8)
    stone.pebbles(scene, scene.scatter(paved, 5000, joints), _FLAGS, 6)
    plants.litter(scene, scene.scatter(paved, 1300, rank), ("8a6438", "74482c"))


def _fallen_stone(scene: Scene, plan: Plan, built: BaseGeometry) -> None:
    breach = _breach(plan)
    footing = shapely.Point(centre(breach)).buffer(205).exterior
    for block in stone.blocks(scene, footing, 34, 40):
        if scene.chance(0.72):
            stone.slab(scene, block, darker(scene.varied(*ASHLAR), 0.22), 4, 1.5, 5)
    slides = plan.region(*plan.of_kind("rock-slide"))
    ruined = shapely.union_all(plan.lines("wall", height=2))
    heaps = (
        (breach.buffer(260), 420),
        (slides.buffer(55), 5000),
        (ruined.buffer(46), 900),
        (built.buffer(34), 2600),
    )
    for heap, count in heaps:
        for place in scene.scatter(heap.difference(built), count):
            size = 3.5 + 14 * scene.random.random() ** 4
            _debris(scene, place, size, darker(scene.varied(*ASHLAR), 0.15), 2 + size * 0.7)


def _debris(scene: Scene, place: Point, size: float, colour: str, top: float) -> None:
    piece = stone.fallen_block if scene.chance(0.5) else stone.rock
    piece(scene, *place, size, colour, top)


def _rock_slide(scene: Scene, slide: Polygon, walls: BaseGeometry) -> None:
    """A ramp of broken masonry that climbs to the wall walk."""
    head = slide.buffer(4) & walls
    length = max(head.distance(shapely.Point(corner)) for corner in slide.exterior.coords)
    for step in range(12):
        for bed in pieces(slide & head.buffer(length * (1 - step / 12))):
            scene.solid(traced(bed), "4c4a46", WALK * step / 13, 0, 1, ink=0)
    places = scene.scatter(slide.buffer(5), int(slide.area / 62))
    stones = []
    for place in places:
        climb, size = (
            1 - head.distance(shapely.Point(place)) / length,
            5 + 20 * scene.random.random() ** 3.5,
        )
        stones.append((WALK * climb * 0.88 + size * 0.6, climb, size, place))
    for top, climb, size, place in sorted(stones):
        colour = mix(scene.varied(*ASHLAR, "9c9484", spread=0.2), "5c5c5a", 0.4 * min(1, 1 - climb))
        _debris(scene, place, size, colour, top)


def _weather(scene: Scene, plan: Plan, masonry: BaseGeometry) -> None:
    """Damp, moss and lichen over all the stone, and ivy up the walls."""
    scene.stain("20262c", ramp(scene.noise(120, 0.6), 0.2, 2.2), 0.3)
    edges = scene.mask(masonry.boundary.buffer(30), 22)
    scene.stain("4c5e3a", ramp(scene.noise(70, 0.75) + edges * 1.1, 1.3, 2.5), 0.62)
    scene.stain("b8b898", ramp(scene.noise(9, 0.5), 1.9, 2.4) * ramp(scene.noise(140), 0, 1), 0.4)
    height = scene.relief()[0]
    doorways = shapely.MultiPoint([way.middle for *_, way in plan.openings()]).buffer(130)
    for x, y in scene.scatter(masonry.boundary.buffer(14).difference(doorways), 400):
        green = scene.random.choice(_IVY)
        for _ in range(5):
            runner = [(x, y)]
            turn = scene.between(0, 360)
            for _ in range(scene.random.randint(4, 10)):
                turn += scene.between(-35, 35)
                runner.append(polar(6, turn, *runner[-1]))
            scene.line(stroke(*runner), "2c2418", 1.2)
            for root in runner * 2:
                under = float(height[int(root[1] * scene.scale), int(root[0] * scene.scale)])
                tone = scene.varied(green, spread=0.25)
                plants.leaf(scene, root, scene.about(9), scene.between(0, 360), tone, under + 3)


def _dead_wood(scene: Scene, plan: Plan, built: BaseGeometry) -> None:
    for x, y, _ in paced(plan.frame.buffer(-30).exterior, 330)[1:]:
        if built.distance(shapely.Point(x, y)) > 150:
            trunk, start = scene.near(x, y, 25), scene.between(0, 90)
            for bough in range(5):
                plants.dead_tree(scene, trunk, start + bough * 72, scene.between(36, 54), 28)
