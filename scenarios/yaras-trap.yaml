format: 1
game: conan
title: Yara's Trap
objective: Flee the village with both Crowns.
briefing: >-
  Yogah has broken his chains, but the road home to Yag lies through two ancient Crowns, and the
  sorcerer Yara knows it. He has hidden them among the chests of a jungle village, and filled its
  lanes with hired soldiers and something worse. Each Crown drinks a little of the life of whoever
  lifts it. Find both, and reach the trees before the tenth turn is out.
map: village
turns: 10
first: heroes
source: leaflet
house: [placements, minion-counts]

heroes:
  - {hero: yogah, at: 27, carries: [halberd], spells: [sets-possession, mitras-healing]}
fallen: 1

overlord:
  reserve: 5
  fatigue: 3
  recovery: 3
  river:
    - {id: blue-guards, unit: bossonian-guards, at: [16, 23]}
    - {id: archers, unit: bossonian-archers, at: [3, 3]}
    - {id: green-guards, unit: bossonian-guards, at: [13, 19]}
    - {unit: captain, life: 4, at: [24]}
    - event
    - {unit: thak, life: 6, at: [6]}
  events:
    - reinforce: 2
  reinforce-at: [4, 24]

chests:
  at: [11, 12, 14, 21]
  deck: [life-potion, life-potion, xuthals-crown, xuthals-crown]
exits: [1, 19, 27]

items:
  xuthals-crown: {binds-gem: true, source: leaflet}

victory:
  heroes:
    fled: {hero: yogah, with: [xuthals-crown, xuthals-crown]}
    reason: Yogah escaped with both Crowns
  overlord:
    any:
      - dead: yogah
      - {fled: yogah, reason: Yogah fled without both Crowns}
  out-of-time: overlord

layouts:
  southwest-gate:
    title: The southwest gate
    text: Yogah walks in by the trail, and the nearest hut is a few steps away.
  thak-at-the-fire:
    title: Thak at the fire
    text: The chests lie round the middle of the village, where Thak is waiting.
    changes:
      heroes.yogah.at: 19
      overlord.river.blue-guards.at: [25]
      overlord.river.archers.at: [27]
      overlord.river.green-guards.at: [6]
      overlord.river.captain.at: [4]
      overlord.river.thak.at: [16]
      overlord.reinforce-at: [4, 28]
      chests.at: [11, 12, 14, 22]
      exits: [4, 20, 24]
  broken-chains:
    title: Broken chains
    text: Yogah starts where he was held, in the north hut, and the hunt closes from the gates.
    changes:
      heroes.yogah.at: 6
      overlord.river.blue-guards.at: [1, 27]
      overlord.river.archers.at: [21]
      overlord.river.green-guards.at: [24]
      overlord.river.captain.at: [28]
      overlord.river.thak.at: [27]
      overlord.reinforce-at: [1, 28]
      chests.at: [6, 11, 12, 22]
      exits: [4, 20, 24]
  the-long-hut:
    title: The long hut
    text: Two chests lie together in the west. If they fail him, Yogah must cross Thak's path.
    changes:
      heroes.yogah.at: 1
      overlord.river.blue-guards.at: [26]
      overlord.river.archers.at: [23, 23]
      overlord.river.green-guards.at: [13, 27]
      overlord.river.captain.at: [19]
      overlord.river.thak.at: [3]
      overlord.reinforce-at: [24, 28]
      chests.at: [10, 11, 12, 14]
      exits: [4, 20, 24]
