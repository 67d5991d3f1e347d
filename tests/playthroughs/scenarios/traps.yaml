# Rules that interrupt something else: a forced walk, a fall, a throw, a blast or a last blow.
format: 1
game: conan
title: Traps
map: board.tmx
turns: 4

heroes:
  - {hero: hadrathus, at: market, spells: [mind-control], carries: [explosive-orb]}
  - {hero: yogah, at: rampart, carries: [javelin, explosive-orb]}
falling: {dice: o o}
chests: {at: [market, field], deck: [kris, buckler], difficulty: 1}

overlord:
  reserve: 8
  recovery: 5
  river:
    - {unit: mesmerist, life: 5, at: square, spells: [mind-control]}
    - {unit: thralls, at: [market, field, alley]}
units:
  mesmerist: {move: 2, melee: o, skills: [spell-caster]}
  thralls: {move: 2, melee: o o}

rules:
  - {when: {enters: [alley, field, square]}, do: {damage: {dice: y, who: them}}}
  - {when: drops, do: {choose: [market, field], damage: 1}}
  - {when: opens-chest, do: {damage: {amount: 1, who: them}}}
  - {when: dies, do: {choose: [porch, nook], place: dagger}}

victory:
  heroes: {dead: overlord}
  overlord: {heroes-left: 0}
