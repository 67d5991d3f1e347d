format: 1
game: conan
title: The Toll House
map: map.tmx
turns: 4
heroes:
  - {hero: conan, at: lane, fatigue: 2, carries: [sword]}
overlord:
  reserve: 3
  recovery: 2
  river: [{id: guards, unit: bossonian-guards, at: [bridge, house]}, event]
  events: [{reinforce: 1}]
  reinforce-at: [bridge]
chests: {at: [house], deck: [toll-box]}
doors: [[lane, bridge]]
exits: [lane]
counters: {alarm: 0}
rules:
  - when: {enters: house}
    do: {add: {alarm: 1}}
items:
  toll-box: {name: Toll Box, load: 2}
victory:
  heroes: {fled: {hero: conan, with: [toll-box]}}
  overlord: {any: [{dead: conan}, {counter: {alarm: {at-least: 3}}}]}
  out-of-time: nobody
