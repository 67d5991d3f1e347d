"""How each event looks and sounds."""

from game.core import events as core
from game.core.names import counted, titled
from game.hellboy import events
from game.hellboy.definitions import Definitions
from game.hellboy.dice import EFFECTS, SKULL, score
from game.hellboy.state import State
from game.hellboy.text.log import action_title, scored_words
from game.hellboy.text.prompts import no_rest
from game.ui.hellboy import pieces, style
from game.ui.hellboy.card_dialog import CardDialog, show_cards
from game.ui.hellboy.context import HellboyContext
from game.ui.hellboy.shown_state import apply_event
from game.ui.kit import BLACK, Box, Colour, Ui
from game.ui.play import Animation, Clip

_STORY = ("case", "roads", "threats", "confrontations")
"""Cards that wait to be put away, and that no skip passes over."""
_FLAME: Colour = (255, 140, 50)
_SMOKE: Colour = (70, 66, 66)


def animate(context: HellboyContext, event: core.Event, usual: Animation) -> Animation:
    """First what needs the old position, then the change, then what needs the new one."""
    yield from _before(context, event, usual)
    apply_event(context.state, event)
    context.board.set_tokens(pieces.tokens(context.state, context.articles))
    yield from _after(context, event)


def _before(context: HellboyContext, event: core.Event, usual: Animation) -> Animation:
    animator, view = context.animator, context.board
    match event:
        case core.TurnBegan() | core.Appeared():
            pass
        case core.Moved(via="hurled" | "dragged"):
            animator.sound("leap")
            yield from animator.walk(event.model, event.area, leap=True)
        case core.Rolled():
            context.tray.rolls.clear()
            yield from usual
        case events.CubesChanged() | events.CardDrawn("doom-cards"):
            context.tray.rolls.clear()
        case events.PointRemoved():
            yield from animator.vanish(f"point:{event.point}")
        case core.Attacked():
            yield from _attack(context, event)
        case events.KnockedOut():
            animator.sound("death")
            animator.float_text(view.place(event.model), "Knocked out", style.RED, 24)
            yield 0.8
        case events.TokenRemoved():
            animator.sound("flap")
            animator.burst(view.place(f"{event.token}:{event.area}"), _SMOKE, "smoke", 6)
            yield 0.15
        case events.PointUsed():
            animator.sound("chest")
            animator.burst(view.place(f"point:{event.point}"), style.BONE)
            yield from animator.vanish(f"point:{event.point}")
        case _:
            yield from usual


def _after(context: HellboyContext, event: core.Event) -> Animation:
    animator, view = context.animator, context.board
    if remark := _remark(context.defs, event):
        model, words, sound, colour = remark
        animator.sound(sound)
        if model in view.tokens:  # The rule of a minion that has just fallen has nowhere to show.
            animator.float_text(view.place(model), words, colour, 20)
            yield 0.45
    match event:
        case events.PhaseBegan():
            yield from _phase(context, event.phase)
        case events.CardDrawn():
            yield from _card(context, event)
        case core.Appeared():
            boss = event.model == context.state.boss
            animator.sound("doom" if boss else "flap")
            animator.burst(view.place(event.model), style.BLOOD if boss else _SMOKE, "smoke", 7)
            yield from _appear(context, event.model)
        case events.TokenPlaced():
            animator.sound("spell" if event.token == "inferno" else "gem")
            yield from _appear(context, f"{event.token}:{event.area}")
        case events.PointPlaced():
            animator.sound("chest")
            animator.burst(view.place(f"point:{event.point}"), style.BONE)
            yield from _appear(context, f"point:{event.point}")
        case events.RoomExplored():
            yield from _light(context, event)
        case events.PriorityChanged():
            animator.sound("river")
        case events.Reshuffled():
            animator.sound("card")
        case events.Scored():
            _show_sum(context, event)
            yield 0.2
    if news := _news(context.defs, event):
        words, sound, colour = news
        animator.sound(sound)
        animator.announce(words, colour)
        yield 1.1


def _show_sum(context: HellboyContext, event: events.Scored) -> None:
    """Under the dice: what else made the score, and what it was measured against."""
    if not context.tray.rolls:
        return
    roll = context.tray.rolls[-1]
    *faces, effect = roll.faces
    rolled, context.scored = score(faces, effect), (roll, event.score)
    terms = [f"Dice {sum(faces)}"]
    if effect == SKULL and faces:
        roll.lost = {faces.index(max(faces))}
    for amount, cause in ((rolled - sum(faces), EFFECTS[effect]), (event.score - rolled, "cubes")):
        if amount:
            name = "effect" if cause.startswith("plus") else cause
            terms.append(f"{name} {amount:+}".replace("-", "−"))
    words = scored_words(event)
    roll.sum = (", ".join(terms), words[0].upper() + words[1:])


def _remark(defs: Definitions, event: core.Event) -> tuple[str, str, str, Colour] | None:
    """Over whom, the words, their sound and their colour."""
    match event:
        case events.Acted():
            return event.model, defs.gear_name(event.action), "card", style.BONE
        case events.ActionTaken():
            return event.model, action_title(defs, event.rule), "card", style.BONE
        case events.Boosted():
            return event.model, "Upgrade", "gem", style.BONE
        case events.TookEffect() if event.owner and event.owner not in defs.parts.bosses:
            return event.owner, event.name, "card", style.BONE
        case events.CubesChanged(refill=False) if event.amount > 0:
            return event.model, f"+{counted(event.amount, 'cube')}", "gem", style.BONE
        case events.CubesLost():
            return event.model, f"−{counted(-event.amount, 'cube')}", "refuse", style.RED
        case events.Injured():
            return event.model, f"{event.skill.title()} injured", "wall", style.RED
        case events.Healed():
            return event.model, f"+{event.amount}", "heal", style.BONE
        case events.Revived():
            return event.model, "Back up", "heal", style.BONE
        case events.Stunned():
            return event.model, "Stunned", "block", style.BONE
        case events.Recovered():
            return event.model, "Recovers", "step", style.RED
        case events.Distracted():
            return event.model, "Distracted", "block", style.BONE
        case events.GunEmptied():
            return event.model, "Empty!", "refuse", style.RED
        case events.Reloaded():
            return event.model, "Reloaded", "click", style.BONE
        case events.ItemGained():
            return event.model, defs.gear_name(event.item), "chest", style.BONE
        case events.TrackMoved() if track := defs.parts.agents[event.model].track:
            return event.model, f"{track.name} {event.track}", "gem", style.BONE
        case events.Scored(purpose="defend") if event.score >= event.against:
            return event.model, "Unhurt", "block", style.BONE
        case events.Scored(purpose="attack") if event.score + event.bonus <= event.against:
            return event.model, "No damage", "block", style.RED
        case events.Scored(purpose="examine" | "interact" | "act") if event.score < event.against:
            return event.model, "Failed", "refuse", style.RED
    return None


def _news(defs: Definitions, event: core.Event) -> tuple[str, str, Colour] | None:
    """What is written across the board, with its sound and colour."""
    match event:
        case events.DoomMoved():
            sound = "doom" if event.amount > 0 else "heal"
            return f"Impending Doom {event.doom} of {defs.case.doom}", sound, style.RED
        case events.InformationGathered():
            return f"Information Gathered {event.information}", "chest", style.BONE
        case events.InsightGained():
            return f"Insight {event.insight}", "spell", style.BONE
        case events.RoomRevealed():
            return f"A way into the {defs.room_name(event.room)}", "wall", style.BONE
        case events.TookEffect() if event.owner in defs.parts.bosses:
            return event.name, "doom", style.RED
        case events.Awoke():
            return f"{defs.name(event.model)} wakes", "doom", style.RED
        case events.Withdrew():
            return f"{defs.name(event.model)} withdraws", "spell", style.BONE
        case events.Counted():
            return f"{titled(event.counter)} {event.value}", "chest", style.BONE
        case events.CardDiscarded():
            return f"{defs.parts.doom_cards[event.card].name} leaves play", "card", style.BONE
        case events.TimeTaken():
            return "Taking Time", "heal", style.BONE
    return None


def _phase(context: HellboyContext, phase: str) -> Animation:
    """Only a phase in which something will happen is announced."""
    animator, state = context.animator, context.state
    context.tray.rolls.clear()
    if phase == "agent":
        animator.sound("turn")
        animator.announce(f"Round {state.turn} · Agent phase", style.BONE)
        yield 0.4
    elif phase == "rest" and state.enemies and not _in_a_fight(state):
        animator.announce(no_rest(state), style.BONE)
        yield 1.2
    elif phase == "enemy" and state.enemies:
        animator.sound("turn")
        animator.announce("Enemy phase", style.RED)
        yield 1.0


def _in_a_fight(state: State) -> bool:
    """Then nobody wonders why there is no rest."""
    rooms = {state.room_of(agent) for agent in state.standing()}
    return any(state.room_of(enemy) in rooms for enemy in state.enemies.values())


def _card(context: HellboyContext, event: events.CardDrawn) -> Animation:
    app, story = context.app, event.section in _STORY
    in_front = context.scene.in_front or isinstance(app.scene, CardDialog)
    attended = context.scene.attended
    if in_front and ((story and attended) or not context.animator.skipping):
        context.animator.sound("card")
        timed = not attended or not (story or context.switch("hold-cards"))
        show_cards(app, context.defs, [(event.section, event.card)], timed)
        yield 0.15


def _attack(context: HellboyContext, event: core.Attacked) -> Animation:
    animator, view, defs = context.animator, context.board, context.defs
    context.tray.rolls.clear()
    start, end = view.place(event.model), view.place(event.target)
    item, action_card = (
        defs.parts.items.get(event.means or ""),
        defs.actions_by_id.get(event.means or ""),
    )
    if action_card and action_card.whole_area:
        animator.sound("spell")
        animator.burst(end, _FLAME, "glow")
        yield 0.25
    elif event.kind == "melee":
        animator.sound("swing")
        yield from animator.lunge(event.model, end)
    elif item and item.gun:

        def tracer(ui: Ui, _: float) -> None:
            ui.hairline(view.to_screen(start), view.to_screen(end), style.BONE)

        animator.sound("gunshot")
        animator.burst(start, _FLAME, number=6)
        yield Clip(0.2, draw=tracer)
    elif action_card and action_card.needs == "furniture":
        animator.sound("swing")
        yield from animator.missile(start, end, "pieces/furniture")
    elif action_card and action_card.drags:
        animator.sound("arrow")
        yield from animator.missile(start, end)
    else:
        animator.sound("spell")
        yield from animator.missile(
            start, end, "pieces/glow", style.BONE if action_card else style.RED
        )


def _appear(context: HellboyContext, name: str) -> Animation:
    if token := context.board.tokens.get(name):
        yield from context.animator.appear(token)


def _light(context: HellboyContext, event: events.RoomExplored) -> Animation:
    """The dark lifts and, if an agent opened the door, the room's story is told."""
    view, defs = context.board, context.defs
    areas, story = defs.layout.rooms[event.room], defs.rooms[event.room].text

    def lift(ui: Ui, t: float) -> None:
        with ui.clipped(view.box):
            for area in areas:
                view.highlight(ui, area, BLACK, round(4 * (1 - t)) / 5, edge=0)

    def tell(ui: Ui, t: float) -> None:
        height = ui.height_of(story, 480, 17, "italic")
        box = Box(view.box.centre[0] - 256, view.box.y + 12, 512, height + 48)
        style.paper(ui, box)
        head, body = box.inset(16, 8).cut_top(28)
        ui.text(defs.room_name(event.room), head, 20, style.INK, "heavy")
        ui.paragraph(story, body, 17, style.INK, "italic")

    context.animator.sound("door")
    yield Clip(0.4 if event.model else 0.15, draw=lift)
    if event.model and story:
        yield Clip(1 + len(story) / 45, draw=tell)
