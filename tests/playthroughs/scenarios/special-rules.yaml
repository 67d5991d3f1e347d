# Every `when`, `if` and `do`, with secrets and events.
format: 1
game: conan
title: Special rules
map: board.tmx
turns: 5

heroes:
  - {hero: conan, at: market, carries: [sword, life-potion], wounds: 2}
  - {hero: shevatas, at: square, carries: [dagger, charm], fatigue: 2}
sheets:
  shevatas: {skills: [poison, alchemy, lock-picking]}
items:
  charm: {load: 1}
  boulder: {load: 9}
  captive: {load: 2, life: 2}
counters:
  alarm: {max: 6}
  luck: {min: -2, start: 1}
  tally: 0
secrets:
  cell: {prompt: "Where is the captive?", areas: [alley, field, nook]}
  trap: [market, square]
  den: [crag, porch]
chests: {at: [market, square], deck: [kris, buckler], difficulty: 1}
doors:
  - {id: gate, between: [market, nook], locked: true}
  - {id: wicket, between: [square, porch]}
tokens:
  - {id: gong, at: market}
  - {id: altar, at: square, hidden: true, difficulty: 1}
exits: [porch, alley]

overlord:
  reserve: 8
  fatigue: 3
  recovery: 4
  river:
    - event
    - {unit: cultists, at: [market, square, field], tags: cult}
    - {unit: abbot, life: 3, at: field, tags: cult}
  waiting:
    - {unit: hounds, at: [porch, porch]}
  events:
    - name: Rockfall
      do:
        - {say: Stones rattle., choose: [market, square, field], add: {luck: -1}, damage: o y}
        - {place: boulder}
    - {name: Muster, once: true, add: {alarm: 1}, reinforce: 2, march: cult, do: {recover: 1}}
    - {name: The den, once: true, if: {turn: {at-least: 2}}, reveal: den, add-tile: hounds}
  reinforce-at: [field]
units:
  cultists: {move: 2, melee: o y, cost: 1}
  abbot: {move: 2, armor: 1, melee: r, skills: [poison]}
  hounds: {move: 3, melee: o}

rules:
  - {when: setup, do: [{say: It begins., set: {tally: 1}, place: {item: javelin, at: market}}]}
  - when: {turn-starts: heroes}
    do:
      - roll: {dice: o y, into: luck}
      - {if: {counter: {luck: 2}}, heal: {who: heroes, amount: 1}}
      - {if: {counter: {luck: {at-most: 0}}}, damage: {amount: 1, who: conan, defended: false}}
  - {when: {turn-ends: overlord}, if: {turn: 2}, do: {recovery: 6, unlock: gate}}
  - {when: {turn-ends: heroes}, if: {stands: {who: conan, at: [market, field]}}, do: {recover: 2}}
  - {when: {enters: cell}, once: true, do: {place: captive}}
  - {when: {enters: nook, who: heroes}, do: {move: {to: den}}}
  - {when: {enters: pond}, do: {kill: them}}
  - when: {opens-chest: trap}
    do: {add: {alarm: 1}, damage: {dice: y, amount: 1}, recover: 1}
  - {when: opens-chest, if: {has-skill: alchemy}, do: {give: life-potion}}
  - {when: {wounded: heroes, by: abbot}, do: {add: {tally: 1}}}
  - when: {wounded: abbot}
    if: {has-skill: {who: heroes, skill: poison}}
    once: true
    do: [{move: {who: cultists, to: here}}, {heal: 1}]
  - {when: {dies: cult, at: [market, square]}, do: [{add: {alarm: 2}}, {place: dagger}]}
  - {when: {dies: captive}, do: {give: {item: boulder, who: conan}}}
  - {when: {takes: javelin, who: conan}, do: {show: altar}}
  - {when: takes, if: {carries: {who: them, item: [dagger, dagger]}}, do: {remove: dagger}}
  - {when: {drops: [charm, sword]}, do: {move: {who: abbot, to: here}}}
  - {when: {uses: life-potion}, do: [{show: altar}, {give: {item: charm, who: abbot}}]}
  - {when: {opens: wicket}, do: {open: gate}}
  - when: {works: gong}
    do:
      - {choose: [market, field], damage: {dice: o, at: here, who: overlord}, march: cult}
      - {if: {not: {worked: altar}}, show: gong}
  - {when: {works: altar}, do: {remove: gong, kill: cultists}}
  - {when: {activates: abbot}, if: {lies: {item: charm, at: [square, market]}}, do: {add: {alarm: 1}}}
  - when: {changes: alarm}
    if: {counter: {alarm: {at-least: 4, at-most: 6}}}
    do: {set: {alarm: 0}, damage: {dice: y y, at: [trap, field]}, reinforce: 1}
  - {when: {flees: shevatas}, if: {fled: {without: charm}}, do: {say: The charm stays.}}
  - name: The cult is broken
    when: {turn-starts: overlord}
    if: {any: [{dead: cult}, {all: [{killed: {what: abbot, by: heroes}}, {open: gate}]}], turn: 4}
    do: {win: heroes}

victory:
  nobody: {killed: captive, heroes-left: 1, reason: All for nothing}
  heroes:
    any:
      - carried-off: captive
      - fled: {hero: conan, with: [javelin]}
  overlord: {heroes-left: 0}
