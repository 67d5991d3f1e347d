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
