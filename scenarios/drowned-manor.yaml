format: 1
game: hellboy
title: The Drowned Manor
map: drowned-manor
objective: Drain the crypt of Marrow Hall, and destroy what lives in it.
briefing: >-
  Marrow Hall sank into its own mere in 1887, with the family at dinner. Last week it came up
  again, with the lamps lit. Three people have rowed out to look, and their boats have come back.


  Search the house, learn what you can, and find its master before he is ready for you. Something
  else may have heard the house rise, too.


  The Baba Yaga booster's leaflet is incomplete, so most of this case's figures are house values.
house: [case, map]

team: [hellboy, abe]      # two to four of hellboy, abe, liz and johann
start: porch
slots: {a: bog-whelp, b: marsh-wisp, c: fen-hound, d: drowned-butler}
doom: 13
insight: [3, 6, 9]
deck-of-doom: [rising-water, rotten-boards, you-rang]
unexpected-threat: true

rooms:
  great-hall:
    text: Weed hangs from the chandelier. Every candle is burning.
  library:
    text: The books have swollen shut, all but the one on the desk.
    do: {set-up: clue, at: reading-bay}
  chapel:
    text: The pews face away from the altar, toward the mere.
    do: {set-up: chapel-bell}
  gallery:
    text: Nine generations of Marrows, and each has less of a chin and more of a throat.
  dining-room:
    text: The soup has been served. Things are swimming in it.
    do: {set-up: furniture, at: long-table}
  kitchen:
    text: The cook barred this door from the inside.
    do: {set-up: cooks-hoard}
  conservatory:
    text: The lilies have done very well.
  crypt:
    hidden: true

points:
  chapel-sluice:
    name: Chapel Sluice
    text: A rusted wheel under the altar cloth. Something in the pipe objects.
    at: altar
    do: [{set-up: a, at: room}, {draw: 1, if: {agents: 4}}]
  garden-sluice:
    name: Garden Sluice
    text: A chain runs down into the lily pond, and is being held.
    at: lily-pond
    skill: fight
    score: 3
    do:
      - {set-up: b, at: room}
      - {set-up: d, at: room, if: {agents: 4}}
      - {draw: 1, if: {agents: 4}}
  chapel-bell:
    name: Chapel Bell
    text: Its note drives the water back, and tells the whole house where you are.
    at: nave
    do: [{doom: -2}, {set-up: c, at: farthest}, {set-up: c, at: farthest, if: {agents: 3}}]
  cooks-hoard:
    name: Cook's Hoard
    text: She knew what was coming, and laid in what she could.
    at: scullery
    do: [{give: cold-iron-poker}, {give: holy-water}]

case:
  - id: nobody-answers
    name: Nobody Answers
    text: >-
      The front door is unlocked and streaming wet. Inside, a gong is sounding for dinner. Somebody
      in this house wrote down what happened to it.
    goal: Explore, and examine clues until Information Gathered reaches 3.
    until: {information: 3}
  - id: the-flood-ledger
    name: The Flood Ledger
    text: >-
      Lord Marrow kept accounts of everything, even of the bargain: one household, paid in full,
      for life everlasting. He flooded the crypt himself, and his plans show how to let it out.
    goal: Open the sluices in the chapel and the conservatory.
    do: [{set-up: chapel-sluice}, {set-up: garden-sluice}, {draw: 1, if: {agents: 3}}]
    until: {used: [chapel-sluice, garden-sluice]}
  - id: the-water-falls
    name: The Water Falls
    text: >-
      The house groans and drains. In the gallery, the last portrait swings out from the wall, and
      behind it wet steps lead down. He knows now. Go when you are ready, but do not be late.
    goal: Open the crypt, from the west gallery, before doom reaches its marker.
    do: [{reveal: crypt}, {draw: 1, if: {agents: 3}}]

confrontation: {lair: black-pool, found: low-water, late: high-water}

confrontations:
  low-water:
    name: Low Water
    text: >-
      He lies in the last of the pool like a pike in a puddle, in what was once evening dress.
      "You are early," he says, and stands up, and goes on standing up.
    source: house
    boss: drowned-lord
    health: 3
    rounds: 6
    too-late: The mere closes over Marrow Hall again, with its new guests.
    do:
      - {set-up: a, at: boss, count: 2}
      - {set-up: b, at: room, if: {agents: 3}}
      - {set-up: d, at: room, if: {agents: 4}}
    each-round:
      - {set-up: a, at: room}
      - {set-up: a, at: room, if: {agents: 4}}
      - {attack: ranged, who: in-range, if: {agents: 3}}
  high-water:
    name: High Water
    text: >-
      Every door in the house bursts open on a wave. The gong sounds a second time, and the master
      comes up to greet his guests.
    source: house
    boss: drowned-lord
    health: 3
    fury: 1
    rounds: 6
    too-late: The mere closes over Marrow Hall again, with its new guests.
    do:
      - {attack: 5, who: everyone}
      - {set-up: d, at: boss}
      - {set-up: c, at: room, if: {agents: 3}}
      - {set-up: d, at: room, if: {agents: 4}}
    each-round:
      - {set-up: a, at: room}
      - {set-up: a, at: room, if: {agents: 4}}
      - {attack: ranged, who: in-range, if: {agents: 3}}
