"""Tooltips, in the words of the rules reference."""

from collections.abc import Iterable
from dataclasses import replace

from game.conan import constants as w
from game.conan import stats
from game.conan.queries.sheet_facts import conditions, dead_tiles
from game.conan.state import Model, State
from game.conan.text import causes
from game.conan.text.labels import door_facts
from game.conan.text.reference import leader_facts
from game.core.names import counted, listed, sentence, titled
from game.core.ruleset import Entry
from game.ui.kit import Box, Tip, Ui, game_pieces

_FOLDERS = {
    "Items": "cards",
    "Spells": "cards",
    "Skills": "skills",
    "Actions": "skills",
    "Scenario": "tokens",
    "Marks": "marks",
}
_WIDTH = 340


class Tooltips:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = {(entry.section, entry.id): entry for entry in entries}
        self._anywhere = {key: entry for (_, key), entry in reversed(self._entries.items())}

    def tip(self, key: str, section: str = "", note: str = "", title: str = "") -> Tip:
        entry = self._entries.get((section, key)) or self._anywhere.get(key)
        if entry is None:
            return Tip(title or titled(key), note=note)
        picture = f"{_FOLDERS.get(entry.section, 'emblems')}/{entry.id}"
        return Tip(title or entry.name, entry.text, note, picture, _house(entry), width=_WIDTH)

    def figure(self, state: State, model: Model, article: str, *keys: str) -> Tip:
        """A rule, and why the model's figures for it are not those that are printed."""
        tip = self.tip(article)
        return replace(tip, text="\n".join([tip.text, *causes.of_model(state, model, keys)]))

    def item(self, state: State, key: str, note: str = "") -> Tip:
        """With any status on it, and the life that it has left."""
        item = state.defs.items[key]
        tip, lines = self.tip(item.base, "Items", note, item.name), []
        if status := state.defs.components.statuses.get(item.status):
            lines.append(f"{state.defs.statuses[item.status].name}. {status.text}")
        if key in state.battered:
            lines.append(f"It has taken {state.battered[key]} damage.")
        return replace(tip, text="\n".join([tip.text, *lines]))

    def model(self, state: State, model: Model, note: str = "") -> Tip:
        sheet, life = model.sheet, state.life(model)
        states = [condition.text for condition in conditions(state, model)]
        states += causes.of_model(state, model)
        if model.carries:
            states.insert(0, f"Carries {listed([*map(state.name, model.carries)])}.")
        if not sheet.hero:
            states += leader_facts(state.defs, sheet) if model.side == w.HEROES else []
            health = f"Life {life} of {state.full_life(model)}"
            return self._unit(state, model, sheet.name, health, states, note)
        lines = [f"Life {life}, with {counted(state.funds(model), 'gem')} in Reserve."]
        hero = self.tip(sheet.kind, "Heroes")
        return replace(hero, title=sheet.name, text="\n".join(lines + states), note=note)

    def tile(self, state: State, key: str, note: str) -> Tip:
        tile = state.defs.tiles[key]
        if tile.unit == w.EVENT:
            events = [self.tip(f"event-{number}", "Scenario") for number in tile.events]
            text = "\n".join([self.tip(w.EVENT).text, *(f"{e.title}: {e.text}" for e in events)])
            return Tip(tile.name, text, note, "emblems/event", width=_WIDTH)
        first = state.models[tile.models[0]]
        if key in dead_tiles(state):
            return self.tip("dredge", note=note, title=f"{tile.name}: dead")
        life = f"Life {state.full_life(first)}" + (" each" if len(tile.models) > 1 else "")
        waiting = sum(state.models[model].absence == w.WAITING for model in tile.models)
        pool = [f"Off the board, yet to come: {waiting}."] if waiting else []
        changed = causes.of_model(state, first)
        return self._unit(state, first, tile.name, life, pool + changed, note)

    def area(self, state: State, key: str) -> Tip:
        area = state.defs.board.areas[key]
        borders = {kind for other in area.borders for kind in state.terrain.borders(key, other)}
        ground = self._entries.get(("Terrain", area.kind))
        borders -= {"wall"} if area.kind == "hut" else {"wall", "wooden-wall"}
        ways = [self._entries.get(("Terrain", kind)) for kind in sorted(borders)]
        marks = [self._entries.get(("Marks", mark)) for area, mark in state.marks if area == key]
        entries = [entry for entry in (*marks, ground, *ways) if entry]
        level = f"Level {area.level}. " if area.level else ""
        crowd = state.crowd.get(key, 0)
        taken = f", with {crowd} here" if crowd else ""
        room = state.figure(stats.CAPACITY, area.capacity, key)
        lines = [f"{level}Room for {counted(room.value, 'model')}{taken}."]
        lines += causes.of_stat(state, stats.CAPACITY, room)
        lines += [f"{entry.name}: {entry.text}" for entry in entries]
        house = " ".join(filter(None, ["How many models fit.", *map(_house, entries)]))
        return Tip(state.defs.label(key), "\n".join(lines), house=house, width=_WIDTH)

    def door(self, state: State, key: str) -> Tip:
        door = state.defs.doors[key]
        rule = self.tip("barricade" if door.barricade else "door", "Terrain")
        text = " ".join([*door_facts(state, door), rule.text])
        return Tip(sentence(door.name), text, house=rule.house, width=_WIDTH)

    def _unit(
        self, state: State, model: Model, title: str, life: str, states: list[str], note: str
    ) -> Tip:
        """Its figures and dice at a glance, and then a line for each skill."""
        sheet = model.sheet
        move, armor = (state.stat(model, key) for key in (stats.MOVE, stats.ARMOR))
        pools = {kind: state.stat(model, kind) for kind in (w.MELEE, w.RANGED)}

        def draw(ui: Ui, box: Box) -> None:
            figures, attacks = box.rows(2)
            ui.text(f"{life}  ·  Move {move}  ·  Armor {armor}", figures, 16)
            for kind in (w.MELEE, w.RANGED):
                if pool := [str(die) for die in pools[kind]]:
                    attacks = attacks.cut_left(ui.text(titled(kind), attacks, 16), 8)[1]
                    used = game_pieces.dice(ui, attacks.centred(attacks.w, 20), pool)
                    attacks = attacks.cut_left(used, 14)[1]

        skills = [self.tip(skill, "Skills") for skill in sheet.skills]
        lines = [f"{skill.title}: {skill.text}" for skill in skills] + states
        if sheet.cost and sheet.side == w.OVERLORD:
            lines.append(f"Returns for {counted(sheet.cost, 'reinforcement point')}.")
        unit = self.tip(sheet.kind, "Units", note, title)
        return replace(unit, text="\n".join(lines), draw=draw, height=54)


def _house(entry: Entry) -> str:
    return entry.ruling or ("Not in the printed game." if entry.source == "house" else "")
