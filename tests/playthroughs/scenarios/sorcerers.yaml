# Every spell in the Overlord's hands, and a scenario's own figures for skills and spells.
format: 1
game: conan
title: Sorcerers
map: board.tmx
turns: 4
first: overlord

heroes:
  - {hero: conan, at: market, carries: [sword, shield]}
  - {hero: hadrathus, at: square, spells: [firebolt, mitras-halo, sets-halo, teleportation]}
  - {hero: shevatas, at: field, carries: [bossonian-bow]}
sheets:
  conan: {skills: [counterattack, blocking, attack-from-beyond]}
skills:
  counterattack: {dice: o o y}
  attack-from-beyond: {dice: y y}
  lock-picking: {dice: y y}
  web-projection: {dice: r r}
spells:
  firebolt: {name: Firebolt, effect: attack, cost: 1, limit: 2, dice: r y}
  boris-rage: {cost: 1, limit: 3, dice: r y y}
  mitras-halo: {cost: 1, amount: 3}
  sets-possession: {cost: 1, range: 1}
  energy-drain: {amount: 1}
  lightning-storm: {cost: 2, dice: o y}
chests: {at: [field, market], deck: [life-potion]}
objects: {item: kris, at: alley}

overlord:
  reserve: 14
  recovery: 9
  river:
    - unit: witch
      life: 5
      at: market
      spells: [sets-possession, mind-control, magical-dizziness, sets-halo, boris-rage, gift-of-life]
    - unit: warlock
      life: 5
      at: alley
      spells: [energy-drain, lightning-storm, mitras-halo, borne-by-the-wind, mitras-healing]
    - unit: zealots
      at: [market, field]
      spells: [kiss-of-death, pestilential-swarm, sets-bite, teleportation, telekinesis]
units:
  witch: {move: 2, melee: o, skills: [spell-caster, concentration, counterattack]}
  warlock: {move: 2, melee: y, skills: [spell-caster, web-projection]}
  zealots: {move: 2, melee: o, skills: [spell-caster, attack-from-beyond]}

victory:
  heroes: {dead: overlord}
  overlord: {heroes-left: 0}
