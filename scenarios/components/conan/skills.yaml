# In a text {dice} stands for the skill's own dice, and in a rule `own` does.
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
    rules: [{modify: {two-weapons: true}}]
  attack-from-beyond:
    name: Attack from Beyond
    source: rulebook
    dice: r r r
    text: As it dies, it makes one melee attack with {dice}, at no cost or penalty.
    ruling: A death that decides the game ends it before the blow.
    rules: [{when: dies, do: {last-blow: own}}]
  blocking:
    name: Blocking
    source: rulebook
    text: Enemies in its area can neither leave nor flee, unless Evasive, Flying or Intangible.
    rules:
      - {modify: {blocked: true}, who: enemies-here, refusal: "{owner} blocks this area"}
  bodyguard:
    name: Bodyguard
    source: rulebook
    text: >-
      May spend its own gems to parry for a friend in its area. The friend's armor counts, and the
      friend takes what gets through.
    rules: [{modify: {parries-for-friends: true}}]
  circular-strike:
    name: Circular Strike
    source: rulebook
    text: >-
      When its two-handed weapon kills, the damage left over hits another enemy there, who defends
      as usual. Each kill carries on in the same way.
    rules:
      - {modify: {cleaves: true}, if: {attack: {kind: melee, two-handed: true}}}
      - {when: {defends: [], by: self}, if: {attack: {cleaves: true}}, do: cleave}
  climb:
    name: Climb
    source: rulebook
    text: Crosses boulders for 2 more movement points, and enters a rock slide at no extra cost.
    rules: [{modify: {boulders: {at-most: 2}, rock-slide: {set: 0}}}]
  concentration:
    name: Concentration
    source: rulebook
    text: Hindering takes nothing from its rolls.
    rules: [{modify: {roll-hindering: {set: 0}}}]
  constriction:
    name: Constriction
    source: rulebook
    text: >-
      If one of its attack dice shows 2 or more, it drags the target close and blocks it there,
      before the defence.
    rules:
      - when: {attack-rolled: [], by: self}
        if: {attack: {kind: [melee, ranged], highest: {at-least: 2}}}
        do:
          together:
            - pull: them
            - {status: held, if: {beside: them}}
  counterattack:
    name: Counterattack
    source: rulebook
    dice: r
    text: >-
      When it survives a melee attack from its own area, it hits back at once with {dice}. Nobody
      counters a counterattack, or strikes a Protected model this way.
    ruling: It is never declined.
    rules:
      - when: defends
        if: {attack: {kind: melee, riposte: false}, beside: attacker}
        do: {attack: {dice: own, who: attacker}}
  elite-shooter:
    name: Elite Shooter
    source: rulebook
    text: Its shots are not hindered, and may pick a Protected target.
    rules: [{modify: {shot-hindering: {set: 0}}}]
  evasive:
    name: Evasive
    source: rulebook
    text: Slips away from enemies, free of hindering and Blocking.
    rules: [{modify: {blocked: false, move-hindering: {set: 0}}}]
  fascination:
    name: Fascination
    source: rulebook
    text: Only a model that it has attacked may target it. Area attacks hit it all the same.
    rules:
      - modify: {targetable: false}
        if: {not: {has-attacked: attacker}}
        refusal: "{model} fascinates everyone whom it has not attacked"
  feline-grace:
    name: Feline Grace
    source: rulebook
    text: Pays 1 movement point less for hindering.
    rules: [{modify: {move-hindering: -1}}]
  flying:
    name: Flying
    source: rulebook
    text: Every border costs it 1 point, whatever the terrain, height or enemies.
    ruling: Walls and closed doors still stand in its way.
    rules: [{modify: {blocked: false, move-hindering: {set: 0}, flies: true}}]
  horror:
    name: Horror
    source: rulebook
    text: Enemies in its area have a limit of 2 at most on Melee, Ranged, Move and Manipulation.
    rules:
      - who: enemies-here
        modify:
          melee-limit: {at-most: 2}
          ranged-limit: {at-most: 2}
          move-limit: {at-most: 2}
          manipulation-limit: {at-most: 2}
  intangible:
    name: Intangible
    source: rulebook
    text: Passes through anything for 1 point, leaving it whole. Enemies cannot slow or stop it.
    rules: [{modify: {blocked: false, move-hindering: {set: 0}, phases: true}}]
  jinx:
    name: Jinx
    source: rulebook
    text: Enemies in its area get no rerolls, free or paid.
    rules: [{modify: {rerolls: false}, who: enemies-here}]
  leadership:
    name: Leadership
    source: rulebook
    text: >-
      For 1 gem, any ally moves and attacks as the Overlord's models do, once a turn. The leader's
      gems buy it movement and, in either stance, guard dice and rerolls; they lie on its tile. The
      allies leave when the last hero with Leadership dies.
    ruling: >-
      An ally guards with the Overlord's die. The hero who last led it pays, or else the first with
      Leadership.
    rules: [{modify: {leads: true}}]
  leap:
    name: Leap
    source: rulebook
    text: Rolls fewer dice of damage when it drops from a wall.
    rules: [{modify: {soft-landing: true}}]
  lock-picking:
    name: Lock-picking
    source: rulebook
    dice: r
    text: Adds {dice} when opening a chest or a lock.
    rules: [{modify: {lock: own}}]
  poison:
    name: Poison
    source: rulebook
    text: It does only what a scenario's special rules say.
  precision-shot:
    name: Precision Shot
    source: rulebook
    text: Its shots meet 1 less defence.
    rules: [{modify: {pierce: 1}, if: {attack: [ranged, web]}}]
  precision-strike:
    name: Precision Strike
    source: rulebook
    text: >-
      Its melee attacks meet 1 less defence. Where Circular Strike would apply too, it picks one of
      the two before rolling.
    excludes: circular-strike
    rules: [{modify: {pierce: 1}, if: {attack: {kind: melee, cleaves: false}}}]
  protected:
    name: Protected
    source: rulebook
    text: Cannot be attacked while an unprotected friend is beside it. Area attacks still hit it.
    rules:
      - modify: {targetable: false}
        if:
          attack: {}
          lacks-skill: {who: friends-here, skill: protected}
          not: {attack: ranged, has-skill: {who: attacker, skill: elite-shooter}}
        refusal: "{model} is protected by a friend"
  reach:
    name: Reach
    source: rulebook
    text: >-
      Fights in melee across an open border, into an area in sight on its own level. A rock slide is
      on the levels of both its ends.
    rules: [{modify: {reach: true}}]
  sacrifice:
    name: Sacrifice
    source: rulebook
    text: >-
      Before the dice are rolled, it may take an attack meant for a friend in its area. It has its
      armor, but cannot guard.
    ruling: >-
      Once per attack, and in either stance; never against an area attack or the surplus of a
      Circular Strike.
    rules:
      - action: sacrifice
        during: {attacked: friends-here}
        do: {redirect: {to: self, guard: false}}
  spell-caster:
    name: Spell Caster
    source: rulebook
    text: Can cast spells. Losing the skill does not end one that is running.
    rules: [{modify: {casts: true}}]
  support:
    name: Support
    source: rulebook
    text: In each of their rolls, friends in its area get one free reroll of any die.
    rules: [{modify: {free-reroll: true}, who: friends-here}]
  swimming:
    name: Swimming
    source: rulebook
    text: Can enter water. Getting out costs 1 more movement point.
    rules: [{modify: {water: {at-most: 0}}}]
  untouchable:
    name: Untouchable
    source: rulebook
    text: Has 1 more defence against shots.
    rules: [{modify: {defence: 1}, if: {attack: [ranged, web]}}]
  wall-wrecker:
    name: Wall Wrecker
    source: rulebook
    text: Bursts through a wooden wall or a door for 2 more movement points, and leaves it open.
    rules: [{modify: {wooden-wall: {at-most: 2}, door-wrecking: {at-most: 2}}}]
  web-projection:
    name: Web Projection
    source: rulebook
    dice: o o o
    text: >-
      In place of an attack, it shoots a web with {dice}. A target whose defence is beaten is stuck
      until it spends 4 movement points in one go, or all that its Move limit allows if that is
      fewer. An empty Reserve is no discount.
    rules:
      - modify: {web: own}
      - when: {defends: [], by: self}
        if: {attack: web, amount: {at-least: 1}}
        do: {status: webbed}
