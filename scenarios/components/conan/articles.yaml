# The general rules, for tooltips and the reference. The rules roll the dice that are given here.
format: 1
game: conan

articles:
  gems:
    section: Turns
    name: Gems
    source: rulebook
    text: >-
      A hero's gems are both strength and life. Actions are paid from Reserve, spent gems end up in
      Fatigue, and damage turns gems into wounds. A hero with nothing but wounds is dead.
  aggressive:
    section: Turns
    name: Aggressive stance
    source: rulebook
    text: >-
      Recover 2 gems, or 3 with one hero fallen and 4 with more, then act freely. Aggressive heroes
      may take their actions in any order.
  cautious:
    section: Turns
    name: Cautious stance
    source: rulebook
    text: >-
      Recover 5 gems, or 6 with one hero fallen and 7 with more, and rest. A cautious hero only
      guards, rerolls and casts reaction spells.
  wounds:
    section: Turns
    name: Wounds
    source: rulebook
    text: Each wound takes a gem from Fatigue if there is one, else from an action, else from Reserve.
    ruling: Action spaces and cards give up their gems in the order in which they were first used.
  load:
    section: Turns
    name: Load
    source: rulebook
    text: >-
      The weight of all that a hero carries. As it grows, skills switch off and free movement drops.
      No hero can pick up more than their most, except from a chest just opened.

  move:
    section: Actions
    name: Move
    source: rulebook
    text: >-
      A border costs 1 movement point, plus terrain and hindering. Free points go first, then each
      gem buys one. Once on the move, a hero who attacks, manipulates or casts loses the free points
      left. A fall keeps them.
    ruling: >-
      Nothing else takes them away: not a drop, a potion or a friend's action. A change of
      load changes what is left.
  melee:
    section: Actions
    name: Melee
    source: rulebook
    text: >-
      Attack an enemy in your area with a die for each gem, plus your weapon's. Bare hands lose 2.
      Whatever exceeds the defence is damage.
  ranged:
    section: Actions
    name: Ranged
    source: rulebook
    text: >-
      Attack an enemy in sight, however far, with a die for each gem plus your weapon's. Hindering
      lowers the total. A thrown weapon stays where the target stood.
  guard:
    section: Actions
    name: Guard
    source: rulebook
    text: >-
      Once an attack's power is known, roll a die for each gem that you commit, plus one parrying
      item's. Only shields parry shots, spells and area attacks. One piece of armor always counts.
  area-attack:
    section: Actions
    name: Area attacks
    source: rulebook
    text: One roll strikes everyone in an area, friend or foe, and each defends separately.
    ruling: They defend in a fixed order, heroes first, then allies, units and objects.
  manipulation:
    section: Actions
    name: Manipulation
    source: rulebook
    text: >-
      Picking up, handing over and catching cost 1 gem; dropping is free. For a chest, a lock or a
      throw, roll a die for each gem and reach the difficulty after hindering.
  reaction:
    section: Actions
    name: Reaction spells
    source: rulebook
    text: >-
      One may be cast in the other side's turn, even by a cautious hero or an idle tile, as well as
      like any other spell.
    ruling: >-
      It is offered when an enemy enters the caster's area, when an attack is declared on another
      there, and at the caster's own guard. An attacker who dies before rolling strikes no blow.
  reroll:
    section: Actions
    name: Reroll
    source: rulebook
    text: >-
      A gem rerolls one die, as often as you like. A starred die brings a free reroll of its colour,
      but two stars cannot reroll the same die.
  throw:
    section: Actions
    name: Throwing
    source: rulebook
    text: >-
      An object with a load of 3 or less can be thrown to an area in sight; the distance is the
      difficulty. A short throw goes one area along the line of sight for each success. Then a hero
      there can catch it.
    ruling: The distance counts any areas that touch, through walls too.
  hindering:
    section: Actions
    name: Hindering
    source: rulebook
    text: >-
      Count the enemies in an area, less your other friends there. Leaving costs that many more
      movement points, and shots and manipulation rolls lose that much.
  elevation:
    section: Actions
    name: Shooting from above
    source: fan
    dice: y
    text: A shot at a lower level adds {dice}. Spells gain nothing.
    ruling: There is no bonus into or out of a tower.

  river:
    section: The Overlord
    name: The River
    source: rulebook
    text: >-
      Each turn the Overlord recovers gems and activates up to two tiles. A tile costs its place in
      the row, then goes to the far end. Each of its models may move and attack once.
  unit-movement:
    section: The Overlord
    name: Moving units
    source: rulebook
    text: >-
      The first attack by any model of a tile ends the free movement of them all. A gem buys a model
      one more point, up to its Move value in each activation.
    ruling: Casting a spell does not end free movement.
  overlord-guard:
    section: The Overlord
    name: Guarding units
    source: fan
    dice: o
    text: Each gem that the Overlord commits adds {dice} to a model's armor.
  dredge:
    section: The Overlord
    name: Dead tiles
    source: rulebook
    text: >-
      A tile whose models are all dead turns face down and goes to the end, where it still takes up
      a place. The Overlord may dredge it out for good by giving up 2 gems for the rest of the game.
    ruling: Dredging waits until a roll or an event is settled.
  event:
    section: The Overlord
    name: The event tile
    source: rulebook
    text: It is paid for like any tile, and sets off one of the scenario's events.
    ruling: A Forced March does not count as one of the two activations.
  reinforcement:
    section: The Overlord
    name: Reinforcement
    source: rulebook
    text: >-
      Reinforcement points bring dead models back at their cost, in a reinforcement area or beside a
      full one. Points that are not spent at once are lost.

  sight:
    section: Terrain
    name: Sight
    source: rulebook
    text: >-
      Scenery and higher ground block sight; models never do. Neighbours do not always see each
      other.
  capacity:
    section: Terrain
    name: Full areas
    source: rulebook
    text: >-
      Nobody enters or passes a full area. Its models can be fought from next door, but cannot
      strike out of it.
    ruling: >-
      Each area's capacity is ours, and a monster counts as two. The fight needs an open border or a
      flap. Reach works from a full area too.
  flap:
    section: Terrain
    name: Hut flap
    source: leaflet
    text: Costs 1 more movement point, in or out, and hides what is behind it.
  boulders:
    section: Terrain
    name: Boulders
    source: leaflet
    text: Only a model with Climb gets over them, for 2 more movement points. They block sight.
  wooden-wall:
    section: Terrain
    name: Wooden wall
    source: leaflet
    text: >-
      Only a model with Wall Wrecker gets through, for 2 more movement points, and never into or out
      of a full hut.
  gap:
    section: Terrain
    name: Gap
    source: rulebook
    text: A wrecked wall is an open border for everybody, and its two areas see each other.
  door:
    section: Terrain
    name: Door
    source: leaflet
    text: >-
      Costs 1 more movement point, and is then gone. Until then it blocks sight, and stops beasts
      that cannot open it.
  barricade:
    section: Terrain
    name: Barricade
    text: It blocks movement and sight until melee attacks from either side have taken all its life.
  parapet:
    section: Terrain
    name: Parapet
    source: leaflet
    dice: r r
    text: >-
      A model may drop from the wall for 1 movement point, and takes {dice} of damage. Armor and
      guard do not help, but rerolls may. Anyone whom it carries takes as much.
  parapet-with-leap:
    section: Terrain
    name: Parapet, with Leap
    source: leaflet
    dice: r
    text: A model with Leap takes only {dice} of damage from the drop.
  rock-slide:
    section: Terrain
    name: Rock slide
    source: leaflet
    text: Entering it costs 2 more movement points, except with Climb.
  water:
    section: Terrain
    name: Water
    source: rulebook
    text: Only swimmers enter it, and leaving costs 1 more movement point.
  wall:
    section: Terrain
    name: Wall walk
    source: leaflet
    text: High ground. On the fort, it overlooks every open area inside the walls.
  tower:
    section: Terrain
    name: Tower
    source: leaflet
    text: From inside, a model sees only the tower and the areas next to it.
  chest:
    section: Terrain
    name: Chest
    source: rulebook
    text: >-
      A manipulation of difficulty 2 opens it and shows the top card of a shuffled deck. Taking that
      card costs nothing. A finder who then carries too much must drop something at once.
  exit:
    section: Terrain
    name: Exit
    source: leaflet
    text: A hero leaves the board here for the price of a border, and cannot come back.
