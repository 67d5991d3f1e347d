format: 1
game: conan
title: A First Theft
objective: Take the Artifact from the stone hut, and flee with it.
briefing: >-
  A lesson for the heroes. Two guards watch over a chest that Yogah wants.
map: village
turns: 4
first: heroes
house: [scenario]

heroes:
  - {hero: yogah, at: 27, fatigue: 4, carries: [halberd], spells: [mitras-healing]}
fallen: 1

overlord:
  reserve: 0
  fatigue: 6
  recovery: 3
  river:
    - {id: blue-guards, name: Blue Guards, unit: bossonian-guards, at: [25, 15]}
    - {unit: captain, life: 4, at: [13]}
    - {id: archers, unit: bossonian-archers, at: [3, 3]}

chests:
  at: [21]
  deck: [stygian-artifact]
exits: [27]

victory:
  heroes:
    fled: {hero: yogah, with: [stygian-artifact]}
    reason: Yogah escaped with the Artifact
  overlord:
    any:
      - dead: yogah
      - {fled: yogah, reason: Yogah fled empty-handed}
  out-of-time: overlord

epilogues:
  heroes: >-
    The Artifact is Yogah's, and you know how a hero moves, fights and guards.
  overlord: >-
    The guards keep their chest tonight. A lesson costs nothing to take again.
