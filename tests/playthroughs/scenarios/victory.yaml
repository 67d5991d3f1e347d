# A victory whose reason the game must word, an item that kills its bearer, and lone events.
format: 1
game: conan
title: Victory
map: board.tmx
turns: 4

heroes:
  - {hero: conan, at: market, carries: [sword]}
  - {hero: belit, at: market, wounds: 8}
items:
  leech: {load: 1, binds-gem: true}
objects: {item: leech, at: market}
tokens: {id: gong, at: market}
doors: {id: gate, between: [market, square]}
counters: {peals: 0}
rules:
  - {when: works, do: [{add: {peals: 1}}, {open: gate}]}
  - {when: {turn-starts: heroes}, if: {turn: 3}, do: [{give: {item: leech, who: belit}}]}

overlord:
  reserve: 4
  recovery: 3
  river: [event, {unit: watchman, at: tower}]
  waiting: {unit: relief, at: slide}
  events:
    - {add-tile: relief, if: {turn: {at-least: 2}}}
units:
  watchman: {move: 1, melee: y}
  relief: {move: 1, melee: y}

victory:
  heroes:
    stands: {who: conan, at: [market, square, alley, field]}
    lies: {item: leech, at: [market, square, alley, field]}
    carries: {who: conan, item: sword}
    counter: {peals: 1}
    turn: {at-least: 3}
    worked: gong
    open: gate
