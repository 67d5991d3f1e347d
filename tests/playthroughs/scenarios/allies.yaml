# Allies, the size of the party, and all that happens to the River.
format: 1
game: conan
title: Allies
map: board.tmx
turns: 9
party: 2
setups:
  2: {overlord: {reserve: 9, fatigue: 2, recovery: 6}, turns: 5, fallen: 1, add-tiles: curs}

heroes:
  - {hero: belit, at: market, carries: [sword]}
  - {hero: conan, at: square, carries: [halberd]}
  - {hero: shevatas, at: porch}
allies:
  - {id: crew, unit: sailors, at: [market, alley]}
  - {unit: shaman, life: 3, at: market, spells: [boris-rage, sets-halo]}

overlord:
  reserve: 4
  recovery: 3
  river:
    - {unit: levies, at: [market, market, square], tags: foot}
    - event
    - {unit: troll, life: 2, at: field, drops: shield, tags: foot}
    - {id: troll-again, models-of: troll}
    - {unit: scout, at: square}
  waiting:
    - {unit: curs, at: [nook, nook, nook]}
  events:
    - reinforce: 3
    - {name: Forced march, march: foot}
  reinforce-at: [nook, square]
units:
  sailors: {move: 2, armor: 1, melee: o*, ranged: y, skills: [sacrifice]}
  shaman: {move: 2, melee: y, skills: [spell-caster]}
  levies: {move: 2, melee: o o, cost: 1}
  troll: {move: 2, melee: r o, monster: true}
  scout: {move: 3, ranged: o}
  curs: {move: 4, melee: o, cost: 2}

exits: [porch]
victory:
  heroes: {dead: overlord}
  overlord: {heroes-left: 0}
