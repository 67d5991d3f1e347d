# Every kind of door, barricade and token.
format: 1
game: conan
title: Doors
map: board.tmx
turns: 5

heroes:
  - {hero: conan, at: market, carries: [battle-axe, bossonian-bow]}
  - {hero: shevatas, at: market, carries: [iron-key, torch, dagger]}
  - {hero: belit, at: alley, carries: [sword]}
sheets:
  belit: {skills: [precision-strike, intangible]}
items:
  iron-key: {load: 0}
  torch: {load: 1}

doors:
  - [porch, square]
  - {id: gate, between: [market, square], difficulty: 2, life: 3, armor: 1}
  - {id: postern, between: [market, alley], key: iron-key, sturdy: true}
  - {id: hatch, between: [market, nook], locked: true}
  - {id: wicket, between: [alley, porch], difficulty: 1}
barricades:
  - {id: carts, between: [market, field], life: 2, armor: 1}
  - {between: [square, hut], life: 1}
tokens:
  - {id: lever, at: market, art: lever}
  - {id: bell, at: alley, difficulty: 2, once: false, art: bell}
  - {id: beacon, at: market, difficulty: 1, needs: torch, art: beacon}
  - {id: brazier, at: market, hidden: true, art: brazier}
  - {id: padlock, at: square, difficulty: 3, art: lock}
rules:
  - {when: {works: lever}, do: {show: brazier}}
  - {when: {works: brazier}, do: {unlock: hatch}}
  - {when: {works: bell}, do: {open: postern}}
  - {when: {dies: gate}, do: {say: The gate falls.}}

overlord:
  reserve: 8
  recovery: 5
  river:
    - {unit: dogs, at: [porch, field]}
    - {unit: wardens, at: [square, nook]}
    - {unit: ram, life: 3, at: porch}
units:
  dogs: {move: 3, melee: y, opens-doors: false}
  wardens: {move: 2, melee: o, ranged: y}
  ram: {move: 4, melee: o, skills: [wall-wrecker], monster: true}

victory:
  heroes:
    all: [{worked: [beacon, padlock]}, {open: [gate, hatch]}]
  overlord: {heroes-left: 0}
