# A rule of every sort lies in wait within a few steps of the heroes.
format: 1
game: conan
title: Traps
objective: Leave the village alive.
map: village
turns: 6

heroes:
  - {hero: conan, at: 15, carries: [battle-axe, shield, life-potion]}
  - {hero: hadrathus, at: 15, carries: [dagger, explosive-orb], spells: [lightning-storm, mitras-halo]}

overlord:
  reserve: 7
  fatigue: 3
  recovery: 4
  river:
    - {id: guards, unit: bossonian-guards, at: [15, 8]}
    - {unit: captain, life: 5, at: [26]}
    - {unit: hyenas, at: [19, 19]}

chests: {at: [15, 25], deck: [kris, chain-mail]}
exits: [27]
counters: {alarm: {max: 9}, luck: {max: 6}}
secrets: {snare: [8, 13, 14]}

rules:
  - name: Spikes
    when: {enters: 16}
    do: [{damage: {amount: 3, who: them, defended: false}}]
  - name: Darts
    when: {enters: 25, who: heroes}
    do: [{damage: {dice: oo, who: them}}]
  - name: Snare
    when: {enters: snare}
    do: [{damage: {amount: 2, who: them, defended: false}}, {move: {who: them, to: 15}}]
  - name: Cries
    when: {wounded: heroes}
    do: [{add: {alarm: 1}}]
  - name: Death throes
    when: {dies: guards}
    do: [{damage: {dice: y, defended: false}}]
  - name: Lucky find
    when: {opens-chest: 15}
    do: [{roll: {dice: r, into: luck}}]
  - name: Vigil
    when: {turn-starts: overlord}
    if: {counter: {alarm: 2}}
    do: [{recover: 3}]

victory:
  heroes: {fled: conan}
  overlord: {any: [{dead: conan}, {counter: {alarm: 9}}]}
  out-of-time: overlord
