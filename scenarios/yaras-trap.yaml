format: 1
game: conan
title: Yara's Trap
objective: Flee the village with both Crowns.
briefing: >-
  Yag-Kosha, whom his own people called Yogah, can leave this world only with the Heart of the
  Elephant, and the sorcerer Yara has bound it to two Crowns. They lie among the chests of a jungle
  village, whose lanes are full of hired soldiers and something worse. Each Crown drinks a little of
  the life of whoever lifts it. Find both, and reach the trees before the tenth turn is out.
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

prologue: >-
  He came from the green world of Yag, on wings that withered in our air, and one by one he buried
  the friends who had come with him. Men called him Yag-Kosha, and brought him fruit, and were not
  afraid.

  Then came Yara, who asked to be taught. When the pupil had learned enough, he put his master in
  chains and took the Heart of the Elephant, the jewel that is Yogah's only road home.

  Tonight, after centuries, the chains lie empty. Two Crowns of Xuthal bind the Heart to the
  sorcerer, and they have been left in a jungle village, a little too easy to find. Yogah knows a
  trap when he sees one. He has no other choice.
epilogues:
  heroes: >-
    The trees close behind him. He sets the Crowns together, and far away, in a locked room, Yara's
    hand shuts on nothing. The Heart of the Elephant lies in Yogah's palm, warm as a living thing.

    It has cost him nearly all that he had. One rite remains, and he is too weak to work it alone.
  overlord:
    - if: {dead: yogah}
      text: >-
        He falls in the dust between the huts, looking up at one green star. The soldiers stand well
        back until they are sure. In his tower Yara turns the Heart to the lamp, and wonders whom he
        will ask, now, when there is something that he does not know.
    - >-
      He reaches the trees, and he is free, and it is worth nothing. Without both Crowns the Heart
      stays Yara's. The sorcerer calls off the hunt. He knows that Yogah will have to come back.
  out-of-time: >-
    At dawn a litter comes up the jungle road, and the soldiers kneel. Yara does not even raise his
    voice. "You have had your walk," he says, and a slave steps forward with the chains.
feat:
  name: The Ape Falls
  text: Kill Thak, and still escape with both Crowns.
  if: {killed: thak}
leads-to: yogahs-rebirth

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
      overlord.river.blue-guards.at: [27]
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
