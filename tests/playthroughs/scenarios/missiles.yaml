# Shots, throws, chests, and every property of an item.
format: 1
game: conan
title: Missiles
map: board.tmx
turns: 4

heroes:
  - {hero: conan, at: rampart, carries: [crossbow, javelin, explosive-orb, anchor]}
  - {hero: shevatas, at: market, wounds: 1, carries: [throwing-knives, life-potion, idol]}
  - {hero: hadrathus, at: market, fatigue: 2, carries: [ornamental-spear, explosive-orb, shield]}
sheets:
  conan: {skills: [precision-shot, leap]}
  shevatas: {skills: {elite-shooter: ~, untouchable: 3, lock-picking: ~}}
items:
  anchor: {load: 4, forbids: [throw, drop, give, leap, fall]}
  idol: {load: 1, binds-gem: true}
  relic: {load: 1, binds-gem: true}
  lamb: {load: 2, life: 2}
  kid: {load: 1, life: 1}
objects:
  - {item: lamb, at: market}
  - {item: kid, at: field}
  - {item: relic, at: market}
chests:
  at: [market, market, square, rampart]
  deck: [chain-mail, relic, life-potion]
  difficulty: 1

overlord:
  reserve: 8
  recovery: 5
  river:
    - {unit: bowmen, at: [field, square, rampart], drops: dagger}
    - {unit: sniper, life: 3, at: market}
    - {unit: chief, life: 3, at: field}
units:
  bowmen: {move: 2, ranged: o y*, melee: y}
  sniper: {move: 2, ranged: r o, skills: [elite-shooter, precision-shot, untouchable]}
  chief: {move: 1, armor: 1, melee: o o, skills: [protected]}

exits: [porch, square]
victory:
  heroes: {carried-off: [relic, idol]}
  overlord: {heroes-left: 0}
