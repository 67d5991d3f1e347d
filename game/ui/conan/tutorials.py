"""The tutorials, as scripts. Dice are fixed, so that each lesson always has its occasion."""

from collections.abc import Sequence
from functools import partial

from game.conan.constants import HEROES, OPPONENT, OVERLORD
from game.content.data_folders import shipped
from game.record import HUMAN
from game.ui.conan.context import ConanContext
from game.ui.conan.hint_marks import point_at
from game.ui.kit import Ui
from game.ui.play import ScriptedGuide, Step, Tutorial
from game.ui.play.session import DELEGATE_BOT


class ConanGuide(ScriptedGuide[ConanContext]):
    def point_at(self, ui: Ui, spot: str) -> None:
        point_at(ui, self.context.board, spot)

    def refusal(self, command: str) -> str:
        if command.split()[:3] == self.owed[0].split()[:3] and "gems=" in self.owed[0]:
            return "not with that many gems: the wheel, or + and −, changes them"
        return "not just now: follow the note"


def _tutorial(name: str, title: str, blurb: str, seat: str, script: Sequence[Step]) -> Tutorial:
    scenario = shipped("scenarios") / "tutorials" / f"{name}.yaml"
    players = {seat: HUMAN, OPPONENT[seat]: DELEGATE_BOT}
    return Tutorial(name, title, blurb, scenario, 1, players, partial(ConanGuide, script=script))


def _unasked(*commands: str, dice: tuple[int, ...] = ()) -> Step:
    return Step(commands=commands, dice=dice)


_HEROES = (
    Step(
        "Gems are everything",
        "You are Yogah. His gems are both his energy and his life. Acting moves them from Reserve"
        " to Fatigue, and blows move them to Wounds. With all of them in Wounds, he dies.",
        spots=("zones",),
    ),
    Step(
        "Take a stance",
        "A turn starts with a stance. A cautious hero recovers more gems, but can only defend."
        " There is work to do: choose Aggressive.",
        ("stance yogah aggressive",),
        ("do:stance yogah aggressive",),
    ),
    Step(
        "Walk",
        "The areas in reach are tinted. Yogah's first 2 movement points are free; beyond them a"
        " tag shows the price in gems. Click the ground beside the guard at the gate.",
        ("move yogah 25",),
        ("area:25",),
    ),
    Step(
        "Know the odds",
        "Point at the guard to see your dice and your exact chance. Each gem adds a die. Turn the"
        " wheel, or press +, until the blow costs 2 gems. Then click.",
        ("melee yogah blue-guards-1 gems=2 with=halberd",),
        ("token:blue-guards-1",),
        (0, 1, 1, 0),
    ),
    Step(
        "Reroll",
        "Bad luck: 2 does not beat his armor of 2. Any die can be rerolled for a gem. Click the"
        " first die, which is blank.",
        ("reroll 1",),
        ("die:1",),
        (3,),
    ),
    _unasked("accept"),
    Step(
        "Terrain has a price",
        "He is down, but attacking on the move ended Yogah's free movement. Point at the stone hut"
        " to see the sum: 1 for the border, and 1 for its flap. Go in.",
        ("move yogah 21",),
        ("area:21",),
    ),
    Step(
        "Open the chest",
        "A chest takes 2 successes, and Yogah's fingers are clumsy. Try it with 3 gems, the limit"
        " of his Manipulate space.",
        ("unlock yogah gems=3",),
        ("token:chest/21",),
        (1, 0, 1),
    ),
    _unasked("accept"),
    Step(
        "Mind the load",
        "Here is the Artifact. Whatever a hero carries adds to a load, and a heavy load slows the"
        " hero and turns skills off. This is light: take it.",
        ("take yogah stygian-artifact",),
        ("do:take yogah stygian-artifact",),
    ),
    Step(
        "See what is coming",
        "The tiles on the left are the River. Your enemy, the Overlord, plays two a turn, and each"
        " costs its place in gems. Click Threats to see who can reach Yogah.",
        spots=("threats", "tile:blue-guards"),
    ),
    Step(
        "Keep something back",
        "One guard can get here. Gems left in Reserve can defend, so stop while Yogah has 3, and"
        " end the turn.",
        ("end",),
        ("end",),
    ),
    _unasked("activate 1", "move blue-guards-2 25", "move blue-guards-2 21"),
    _unasked("melee blue-guards-2 yogah", dice=(2, 1)),
    _unasked("accept"),
    Step(
        "Guard",
        "An attack of 3. Each gem of guard rolls a die against it, and the Halberd adds another."
        " Each answer shows the wounds to expect. Guard with 2 gems.",
        ("guard gems=2 with=halberd",),
        ("do:guard gems=2 with=halberd",),
        (1, 1, 0),
    ),
    Step(
        "Take the scratch",
        "One wound gets through. A reroll might save it, but Yogah needs his gems to run. Keep"
        " the roll.",
        ("accept",),
        ("do:accept",),
    ),
    _unasked("end", "end"),
    Step(
        "A new turn",
        "A stance brings back only a few gems, so a burst of effort is felt for several turns."
        " Choose Aggressive again.",
        ("stance yogah aggressive",),
        ("do:stance yogah aggressive",),
    ),
    Step(
        "Cast a spell",
        "Click the card of Mitra's Healing, and then Yogah. Acting before his first step keeps"
        " his free movement.",
        ("cast yogah mitras-healing yogah",),
        ("spell:yogah:mitras-healing", "token:yogah"),
        (1,),
    ),
    _unasked("accept"),
    Step(
        "Run for it",
        "An enemy in the area hinders: leaving costs a point more. Yogah has just enough. Click"
        " the exit's arrow, and he walks there and flees.",
        ("move yogah 25", "move yogah 27", "flee yogah"),
        ("token:exit/27",),
    ),
)

_PARTY = (
    Step(
        "One turn, many hands",
        "The heroes share a turn, and may act in any order, even a little each. But each has"
        " gems and a stance of their own. Make Shevatas aggressive.",
        ("stance shevatas aggressive",),
        ("do:stance shevatas aggressive",),
    ),
    Step(
        "And Conan",
        "A cautious hero would rest for this whole turn, and Conan is needed. Choose Aggressive.",
        ("stance conan aggressive",),
        ("do:stance conan aggressive",),
    ),
    Step(
        "Sight",
        "A shot or a spell needs a line of sight. Point at Shevatas and press V: from the wall he"
        " sees the whole court, but not the Captain inside the far tower.",
        spots=("token:shevatas",),
    ),
    Step(
        "Shoot from above",
        "A guard stands in Conan's way. Point at him: a shot from a wall down to the ground gains"
        " a yellow die. Click to shoot.",
        ("shoot shevatas guard gems=2 with=bossonian-bow",),
        ("token:guard",),
        (2, 1, 2, 1),
    ),
    _unasked("accept"),
    Step(
        "Leap",
        "The safe way down is long, so the table offers a shortcut in amber. A drop from the wall"
        " deals two red dice of wounds, or one to a hero with Leap. Click “leap” beside Conan.",
        ("move shevatas 16",),
        ("shortcut:16",),
        (1,),
    ),
    _unasked("accept"),
    Step(
        "Hand it over",
        "Shevatas is hurt and nearly spent. For a gem, a hero can give an item to a friend in the"
        " same area. Click the Artifact's card, and give it to Conan.",
        ("give shevatas conan stygian-artifact",),
        ("card:stygian-artifact",),
    ),
    Step(
        "Change heroes",
        "Conan has not spent a gem. Click his tab, or his model, to take him in hand. Then click"
        " the exit's arrow.",
        ("move conan 15", "move conan 11", "move conan 4", "flee conan"),
        ("hero:conan", "token:exit/4"),
    ),
)

_OVERLORD = (
    Step(
        "The Book of Skelos",
        "You are the Overlord, and one purse pays for all your minions. Spent gems go to Fatigue,"
        " and only 4 come back each turn.",
        spots=("book",),
    ),
    Step(
        "The River",
        "The tiles on the left are the River. You play up to two a turn. A tile costs its place,"
        " and then slides to the far end. Click the Blue Guards, for 2 gems.",
        ("activate 2",),
        ("tile:blue-guards",),
    ),
    Step(
        "Move first",
        "Every model of the tile can move and attack. The first attack ends the free movement of"
        " them all, so move first. Click Conan to close in.",
        ("move blue-guards-1 16",),
        ("token:conan",),
    ),
    Step(
        "Buy movement",
        "The other guard is now in hand. Click the ground beside Conan: the guard has 2 free"
        " points, and the third costs you a gem.",
        ("move blue-guards-2 25", "move blue-guards-2 15", "move blue-guards-2 16"),
        ("area:16",),
    ),
    Step(
        "Attack",
        "A unit attacks with the dice on its tile, for no gems. Point at Conan to see the odds,"
        " and what his guard could do to them. Then click him.",
        ("melee blue-guards-2 conan",),
        ("token:conan",),
        (0, 1),
    ),
    Step(
        "Reroll",
        "A feeble blow. Your gems buy rerolls too, at one for each die. Click the blank die.",
        ("reroll 1",),
        ("die:1",),
        (2,),
    ),
    Step(
        "Know when to stop",
        "That makes 3. The rest of your gems have better uses: keep the roll. Clicking Conan"
        " again does that too.",
        ("accept",),
        ("do:accept",),
    ),
    _unasked("guard gems=1", dice=(2,)),
    _unasked("accept"),
    Step(
        "Wear him down",
        "Conan spent a gem to defend, and a tired hero is a weak one. The first guard is now in"
        " hand: strike again.",
        ("melee blue-guards-1 conan",),
        ("token:conan",),
        (2, 2),
    ),
    _unasked("accept"),
    _unasked("guard gems=2", dice=(2, 1)),
    _unasked("accept"),
    Step(
        "The second tile",
        "The Archer is at the head of the River, for 1 gem. Clicking his tile ends this"
        " activation, and starts his.",
        ("end", "activate 1"),
        ("tile:archers",),
    ),
    Step(
        "Shoot",
        "He can shoot at anything in sight. The stars on his dice are free rerolls, and a blank"
        " is rerolled without asking. Click Conan.",
        ("shoot archers conan",),
        ("token:conan",),
        (0, 2),
    ),
    _unasked("reroll 1", dice=(1,)),
    _unasked("accept"),
    _unasked("guard gems=1", dice=(2,)),
    _unasked("accept"),
    Step(
        "End the turn",
        "Both activations are used. The gems still in your Reserve can guard your models in the"
        " heroes' turn.",
        ("end", "end"),
        ("end",),
    ),
    _unasked("stance conan aggressive"),
    _unasked("melee conan blue-guards-1 gems=2 with=battle-axe"),
    _unasked("accept", dice=(3, 2, 2)),
    _unasked("accept"),
    Step(
        "A lost cause",
        "An attack of 7, against armor 2. Even all your gems would hardly save the guard. Keep"
        " them: choose 0 gems.",
        ("accept",),
        ("do:accept",),
    ),
    _unasked("cleave blue-guards-2"),
    Step(
        "A fighting chance",
        "The axe sweeps on with the 4 that were left over. This one might be saved: guard with"
        " 1 gem.",
        ("guard gems=1",),
        ("do:guard gems=1",),
        (0,),
    ),
    Step(
        "Let him go",
        "A blank. Minions are cheap, and gems are not. Keep the roll.",
        ("accept",),
        ("do:accept",),
    ),
    _unasked("end"),
    Step(
        "Dead tiles, and the raven",
        "A tile with no models left clogs the River until you dredge it, or bring a model back."
        " The raven's tile calls this scenario's event: click it.",
        ("activate 1",),
        ("tile:event",),
    ),
    Step(
        "Reinforce",
        "One point buys back one guard, at an area with a red banner. Click that area.",
        ("reinforce blue-guards-1 26",),
        ("area:26",),
    ),
    Step(
        "Send the Captain",
        "The tiles have slid up, and the Captain costs only 1 gem now. Activate him.",
        ("activate 1",),
        ("tile:captain",),
    ),
    Step(
        "Finish it",
        "Conan has 4 life, and is nearly spent. Click him: the Captain walks up and strikes, all"
        " in one click.",
        ("move captain 8", "move captain 16", "melee captain conan"),
        ("token:conan",),
        (3, 2),
    ),
    _unasked("accept", "accept"),
)

TUTORIALS = (
    _tutorial(
        "conan-heroes",
        "Conan: the heroes",
        "Gems, stances, moving, fighting, guarding and spells, in about five minutes.",
        HEROES,
        _HEROES,
    ),
    _tutorial(
        "conan-party",
        "Conan: several heroes",
        "Sharing a turn, sight, leaps and handing over, in about two minutes.",
        HEROES,
        _PARTY,
    ),
    _tutorial(
        "conan-overlord",
        "Conan: the Overlord",
        "The River, minions, rerolls, events and reinforcements, in about five minutes.",
        OVERLORD,
        _OVERLORD,
    ),
)
