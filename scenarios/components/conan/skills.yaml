# In a text, {dice} stands for the skill's own dice.
format: 1
game: conan

skills:
  alchemy:
    name: Alchemy
    source: rulebook
    text: It does only what a scenario's special rules say.
  ambidextrous:
    name: Ambidextrous
    source: rulebook
    text: May fight with a one-handed weapon in each hand, and roll the dice of both.
  attack-from-beyond:
    name: Attack from Beyond
    source: rulebook
    dice: r r r
    text: As it dies, it strikes one enemy in its area with {dice}, at no cost or penalty.
    ruling: A death that decides the game ends it before the blow.
  blocking:
    name: Blocking
    source: rulebook
    text: Enemies in its area can neither leave nor flee, unless Evasive, Flying or Intangible.
  bodyguard:
    name: Bodyguard
    source: rulebook
    text: >-
      May spend its own gems to parry for a friend in its area. The friend's armor counts, and the
      friend takes what gets through.
  circular-strike:
    name: Circular Strike
    source: rulebook
    text: >-
      When its two-handed weapon kills, the damage left over hits another enemy there, who defends
      as usual. Each kill carries on in the same way.
  climb:
    name: Climb
    source: rulebook
    text: Crosses boulders for 2 more movement points, and enters a rock slide at no extra cost.
  concentration:
    name: Concentration
    source: rulebook
    text: Hindering takes nothing from its rolls.
  constriction:
    name: Constriction
    source: rulebook
    text: If one of its attack dice shows 2 or more, it drags the target close and blocks it there.
  counterattack:
    name: Counterattack
    source: rulebook
    dice: r
    text: >-
      When it survives a melee attack from its own area, it hits back at once with {dice}. Nobody
      counters a counterattack.
  elite-shooter:
    name: Elite Shooter
    source: rulebook
    text: Its shots are not hindered, and may pick a Protected target.
  evasive:
    name: Evasive
    source: rulebook
    text: Slips away from enemies, free of hindering and Blocking.
  fascination:
    name: Fascination
    source: rulebook
    text: Only a model that it has attacked may target it. Area attacks hit it all the same.
  feline-grace:
    name: Feline Grace
    source: rulebook
    text: Pays 1 movement point less for hindering.
  flying:
    name: Flying
    source: rulebook
    text: Every border costs it 1 point, whatever the terrain, height or enemies.
    ruling: Walls and closed doors still stand in its way.
  horror:
    name: Horror
    source: rulebook
    text: Enemies in its area have a limit of 2 at most on Melee, Ranged, Move and Manipulation.
  intangible:
    name: Intangible
    source: rulebook
    text: Passes through anything for 1 point, leaving it whole. Enemies cannot slow or stop it.
  jinx:
    name: Jinx
    source: rulebook
    text: Enemies in its area get no rerolls, free or paid.
  leadership:
    name: Leadership
    source: rulebook
    text: >-
      For 1 gem, an ally moves and attacks as the Overlord's models do. The leader's gems also buy
      it movement, guard dice and rerolls.
    ruling: Each ally may be led once a turn, and guards with the Overlord's die.
  leap:
    name: Leap
    source: rulebook
    text: Rolls fewer dice of damage when it drops from a wall.
  lock-picking:
    name: Lock-picking
    source: rulebook
    dice: r
    text: Adds {dice} when opening a chest or a lock.
  poison:
    name: Poison
    source: rulebook
    text: It does only what a scenario's special rules say.
  precision-shot:
    name: Precision Shot
    source: rulebook
    text: Its shots meet 1 less defence.
    ruling: Sources differ on whether armor or the whole defence drops. We lower the defence.
  precision-strike:
    name: Precision Strike
    source: rulebook
    text: Its melee attacks meet 1 less defence, unless Circular Strike applies to them.
    ruling: Sources differ on whether armor or the whole defence drops. We lower the defence.
  protected:
    name: Protected
    source: rulebook
    text: Cannot be attacked while an unprotected friend is beside it. Area attacks still hit it.
  reach:
    name: Reach
    source: rulebook
    text: Fights in melee across an open border, into an area in sight on its own level.
  sacrifice:
    name: Sacrifice
    source: rulebook
    text: >-
      Before the dice are rolled, it may take an attack meant for a friend in its area. It has its
      armor, but cannot guard.
    ruling: >-
      Once per attack, and in either stance; never against an area attack or the surplus of a
      Circular Strike.
  spell-caster:
    name: Spell Caster
    source: rulebook
    text: Can cast spells. Losing the skill does not end one that is running.
  support:
    name: Support
    source: rulebook
    text: In each of their rolls, friends in its area get one free reroll of any die.
  swimming:
    name: Swimming
    source: rulebook
    text: Can enter water. Getting out costs 1 more movement point.
  untouchable:
    name: Untouchable
    source: rulebook
    text: Has 1 more defence against shots.
  wall-wrecker:
    name: Wall Wrecker
    source: rulebook
    text: Bursts through a wooden wall or a door for 2 more movement points, and leaves it open.
  web-projection:
    name: Web Projection
    source: rulebook
    dice: o o o
    text: >-
      In place of an attack, it shoots a web with {dice}. A target whose defence is beaten is stuck
      until it spends 4 movement points, or all that it has, in one go.
