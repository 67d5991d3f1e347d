format: 1
game: conan
title: Beacons of the March
objective: Light two wall beacons, then ring the bell in the locked vault.
briefing: >-
  A renegade Captain holds the border fort, and means to let an invasion pass in silence. Belit and
  Shevatas have come ashore to wake the province. Light two of the three beacons on the walls, then
  ring the great bell in the southwest vault. The Captain has the vault's key on his belt. Every
  beacon and every killing raises the alarm, and at 4 he unchains the thing in the southeast tower.
map: fort
turns: 8
first: heroes
house: [scenario]

heroes:
  - {hero: belit, at: 4, fatigue: 2, carries: [sword, buckler]}
  - {hero: shevatas, at: 4, fatigue: 2, carries: [kris, throwing-knives]}
allies:
  - {id: corsairs, unit: belits-guards, at: [11, 11]}

overlord:
  reserve: 4
  fatigue: 4
  recovery: 3
  river:
    - {id: blue-guards, unit: bossonian-guards, at: [16, 12]}
    - {id: archers, unit: bossonian-archers, at: [13, 29]}
    - {unit: captain, life: 4, at: [23], drops: [iron-key]}
    - {id: green-guards, unit: bossonian-guards, at: [21, 23]}
    - event
  waiting:
    - {unit: thak, life: 6, at: [30]}
  events:
    - reinforce: 2
    - name: Sound the horn
      text: The alarm rises by 1, and the Overlord recovers 2 gems.
      if: {counter: {alarm: {at-most: 3}}}
      do:
        - add: {alarm: 1}
        - recover: 2
    - name: Loose masonry
      text: One wall of the Overlord's choice suffers an area attack of 2 orange dice.
      do:
        - choose: [6, 7, 13, 14, 20, 24, 28, 29]
        - damage: o o
  reinforce-at: [23, 12]

chests:
  at: [8, 22]
  deck: [life-potion, crossbow]
doors:
  - [23, 30]
  - {id: vault-door, between: [26, 27], key: iron-key, sturdy: true}

counters:
  beacons: {name: Beacons lit, max: 2}
  alarm: {name: Alarm, max: 4}

tokens:
  - {id: east-beacon, name: East beacon, at: 13, difficulty: 2, art: beacon}
  - {id: west-beacon, name: West beacon, at: 14, difficulty: 2, art: beacon}
  - {id: south-beacon, name: South beacon, at: 29, difficulty: 2, art: beacon}
  - {id: bell, name: Great bell, at: 26, difficulty: 3, art: bell}

rules:
  - name: A beacon burns
    text: Each beacon that is lit raises the alarm by 1.
    when: {works: [east-beacon, west-beacon, south-beacon]}
    do:
      - add: {beacons: 1, alarm: 1}
  - name: A cry in the dark
    text: The death of one of the Overlord's models raises the alarm by 1.
    when: {dies: overlord}
    do:
      - add: {alarm: 1}
  - name: The beast is loosed
    text: When the alarm reaches 4, Thak appears in the southeast tower and his tile joins the River.
    when: {changes: alarm}
    if: {counter: {alarm: 4}}
    once: true
    do:
      - say: Chains rattle in the southeast tower.
      - add-tile: thak

items:
  iron-key: {name: Iron Key, load: 0, text: It opens the vault door.}

victory:
  heroes:
    counter: {beacons: {at-least: 2}}
    worked: bell
    reason: The beacons burn and the bell rings, and the province wakes
  overlord:
    dead: [belit, shevatas]
  out-of-time: overlord

prologue: >-
  From the masthead Belit counted the campfires across the river, and stopped at four hundred. On
  the near bank the border fort showed no light at all.

  "Its Captain has been paid to sleep," said Shevatas. "What is that to us?"

  "I have plundered this coast for six years," she said, "and I will not have it burned by amateurs.
  Lower the boat."
epilogues:
  heroes: >-
    The bell is still humming when a spark answers from the next hill, and then from the hill
    beyond. By morning every ford is lined with spears. The province offers a reward to its unknown
    saviours, and Shevatas has to be talked out of claiming it.
  overlord: >-
    The Captain has two bodies tipped over the wall, and goes back to his supper. A little after
    midnight the army begins to cross. It makes very little noise.
  out-of-time: >-
    There is a sound from the river, like rain: ten thousand feet in the shallows. It is too late
    for bells. Behind the fort the farms lie dark and trusting, mile after mile.
feat:
  name: A Crown of Fire
  text: Light all three beacons, and win.
  if: {worked: [east-beacon, west-beacon, south-beacon]}
