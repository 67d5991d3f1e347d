format: 1
game: hellboy
title: The Drowned Manor
map: drowned-manor
objective: Drain the crypt of Marrow Hall, and destroy what lives in it.
briefing: >-
  Search Marrow Hall, learn what you can, and find its master before he is ready for you. There is
  more than one way down to him. Something else may have heard the house rise, too.


  The Baba Yaga booster's leaflet is incomplete, so most of this case's figures are house values.
prologue: >-
  Marrow Hall sank into its own mere in 1887, with the family at dinner. Last week it came up
  again, with the lamps lit.


  Three people have rowed out to look, and their boats have come back. The fourth boat is yours.
  The man who rents it wants to be paid in advance.
leads-to: hut-on-hens-legs
house: [case, map]

team: [hellboy, abe]      # two to four of hellboy, abe, liz and johann
start: porch
slots: {a: bog-whelp, b: marsh-wisp, c: fen-hound, d: drowned-butler}
doom: 13
insight: [4, 8, 12]
budget: 4                 # for each agent
counters: {keys: 0}
unexpected-threat: true   # or counting-fingers, or thirteenth-chime
deck-of-doom: [rising-water, rotten-boards, you-rang, the-lamps-gutter, the-dinner-gong, black-mould]
encounter-deck:
  - the-nest
  - cold-lights
  - the-keeper
  - a-carpet-of-frogs
  - too-quiet
  - the-congregation
  - dinner-is-served
  - the-eyes-follow-you
  - knee-deep
  - the-nursery

rules:
  - name: The Butlers' Keys
    text: Each Drowned Butler carries one of the house's keys, and drops it when destroyed.
    when: {dies: d}
    if: {not: {any: [{road: [low-tide, by-the-front-door, through-the-wall]}, {confrontation: [low-water, high-water]}]}}
    do: {add: {keys: 1}}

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
    do: {set-up: a, at: room}
  garden-sluice:
    name: Garden Sluice
    text: A chain runs down into the lily pond, and is being held.
    at: lily-pond
    skill: fight
    score: 6
    else: {hurt: 1}
  hollow-wall:
    name: Hollow Wall
    text: Behind the last portrait is a yard of brick. Every blow rings through the house.
    at: west-gallery
    skill: fight
    score: 14
    do: [{set-up: c, at: farthest}, {set-up: c, at: farthest, if: {agents: 3}}]
    else: {doom: 1}
  chapel-bell:
    name: Chapel Bell
    text: Its note drives the water back, and tells the whole house where you are.
    at: nave
    do: [{doom: -2}, {set-up: c, at: farthest}, {set-up: c, at: farthest, if: {agents: 3}}]
  cooks-hoard:
    name: Cook's Hoard
    text: She knew what was coming, and laid in what she could.
    at: scullery
    do: [{give: cold-iron-poker}, {give: holy-water}, {give: field-dressing}]

roads:
  low-tide:
    name: Low Tide
    text: The house groans and drains. Something big is flapping about downstairs.
    goal: Open both sluices. The master will have 1 less Resilience.
    until: {used: [chapel-sluice, garden-sluice]}
    rules:
      - {text: The Drowned Lord has 1 less Resilience., modify: {resilience: -1}, who: drowned-lord}
  by-the-front-door:
    name: By the Front Door
    text: Three keys, three locks, and a mat that says WELCOME. He takes you for the staff.
    goal: Take 3 keys from the butlers. The master's attacks will be 1 weaker.
    until: {counter: {keys: 3}}
    rules:
      - text: The Drowned Lord's attacks are 1 weaker.
        modify: {melee: -1, ranged: -1}
        who: drowned-lord
  through-the-wall:
    name: Through the Wall
    text: The bricks go in all at once, and the mere comes out to see who knocked.
    goal: Break the gallery's hollow wall. It is quick, but the master will be angry.
    until: {used: hollow-wall}
    rules:
      - text: The Drowned Lord's attacks are 1 stronger.
        modify: {melee: 1, ranged: 1}
        who: drowned-lord

case:
  - id: nobody-answers
    name: Nobody Answers
    text: >-
      The front door is unlocked and streaming wet. Inside, a gong is sounding for dinner. Somebody
      in this house wrote down what happened to it.
    goal: Explore, and examine clues until Information Gathered reaches 4.
    doom-phase:
      - {set-up: a, at: foremost, if: {not: {rounds: 1}}}
      - {set-up: a, at: farthest, if: {agents: 3}}
      - {set-up: b, at: farthest, if: {agents: 4}}
    until: {information: 4}
  - id: the-flood-ledger
    name: The Flood Ledger
    text: >-
      Lord Marrow kept accounts of everything, even of the bargain: one household, paid in full,
      for life everlasting. He flooded the crypt himself, and his plans show three ways in.
    goal: Find a way into the crypt.
    do:
      - {set-up: chapel-sluice}
      - {set-up: garden-sluice}
      - {set-up: hollow-wall}
      - {draw: 1, if: {agents: 3}}
    roads: [low-tide, by-the-front-door, through-the-wall]
    rules:
      - name: Ring for Service
        text: Each agent may, once a round and for 1 cube, call a Drowned Butler to that area.
        action: ring
        who: agents
        per-turn: 1
        do: {set-up: d, at: self}
  - id: the-water-falls
    name: The Water Falls
    text: >-
      In the gallery, the last portrait hangs askew, and behind it wet steps lead down. He knows
      now. Go when you are ready, but do not be late.
    goal: Open the crypt, from the west gallery, before doom reaches its marker.
    do:
      - {reveal: crypt}
      - {remove: chapel-sluice}
      - {remove: garden-sluice}
      - {remove: hollow-wall}
      - {draw: 1, if: {agents: 4}}

confrontation: {lair: black-pool, found: low-water, late: high-water}

confrontations:
  low-water:
    name: Low Water
    text: >-
      He lies in the last of the pool like a pike in a puddle, in what was once evening dress.
      "You are early," he says, and stands up, and goes on standing up.
    source: house
    boss: drowned-lord
    health: 9
    rounds: 5
    too-late: The mere closes over Marrow Hall again, and over its master.
    do:
      - revive
      - {heal: 3, who: everyone}
      - {set-up: a, at: boss, count: 2}
      - {set-up: b, at: room, if: {agents: 3}}
      - {set-up: c, at: room, if: {agents: 3}}
      - {set-up: d, at: room, if: {agents: 3}}
    each-round: &the-household
      - {set-up: a, at: room, if: {agents: 3}}
      - {set-up: a, at: room, if: {agents: 4}}
    rules: &the-bargain
      - {name: Thick with Silt, text: He has +4 Resilience., modify: {resilience: 4}}
      - name: Paid in Full
        text: As each End phase starts, he heals 2 for each minion on the board.
        when: {phase-starts: end}
        do: {heal: {product: [2, {count: minions}]}}
  high-water:
    name: High Water
    text: >-
      Every door in the house bursts open on a wave. The gong sounds a second time, and the master
      comes up to greet his guests.
    source: house
    boss: drowned-lord
    health: 9
    fury: 1
    rounds: 5
    too-late: The mere closes over Marrow Hall again, and over its master.
    do:
      - revive
      - {set-up: d, at: boss}
      - {set-up: c, at: room, if: {agents: 3}}
      - {set-up: d, at: room, if: {agents: 4}}
    each-round: *the-household
    rules: *the-bargain

doom-cards:
  the-lamps-gutter:
    name: The Lamps Gutter
    text: They were never burning oil.
    source: house
    do: [{doom: 1}, {set-up: b, at: foremost}]
    rules:
      - text: Agents have 2 downgrades to Shoot and to Examine.
        modify: {shoot: -2, examine: -2}
        who: agents
      - name: Relight the Lamps
        text: For 1 cube, any agent may discard this card by scoring 4 in Examine.
        action: relight
        who: agents
        skill: examine
        difficulty: 4
        do: {discard: the-lamps-gutter}
  the-dinner-gong:
    name: The Dinner Gong
    text: All over the house, things put down what they were doing.
    source: house
    rounds: 2
    do: [{doom: 1}, {set-up: a, at: everyone}]
    rules:
      - {text: Minions have +1 Move and +1 Melee., modify: {move: 1, melee: 1}, who: minions}
  black-mould:
    name: Black Mould
    text: It has got into the wallpaper, and is making a start on your coat.
    source: house
    do: {doom: 1}
    rules:
      - text: In each End phase, the first agent in target priority takes 2 damage.
        when: {phase-starts: end}
        do: {hurt: 2, who: foremost}
      - name: Smash a Window
        text: For 1 cube, any agent may discard this card by scoring 7 in Fight.
        action: smash-a-window
        who: agents
        skill: fight
        difficulty: 7
        do: {discard: black-mould}

encounters:
  dinner-is-served:
    name: Dinner Is Served
    text: He has been holding that tureen since 1887.
    source: house
    do:
      - {set-up: d}
      - {set-up: a}
      - {set-up: a, count: 2, if: {agents: 3}}
      - {set-up: b, if: {agents: 4}}
      - {set-up: clue}
      - {set-up: furniture}
  the-eyes-follow-you:
    name: The Eyes Follow You
    text: So, after a moment, does the rest of the portrait.
    source: house
    do:
      - {set-up: b}
      - {set-up: c, if: {agents: 3}}
      - {set-up: b, if: {agents: 4}}
      - {set-up: clue, count: 2}
    rules:
      - {text: "Until the next Encounter, agents have a downgrade to Defence.", modify: {defence: -1}, who: agents}
  knee-deep:
    name: Knee Deep
    text: The carpet is some way down, and something has just brushed past it.
    source: house
    do:
      - {set-up: a, count: 2}
      - {set-up: c, if: {agents: 3}}
      - {set-up: b, count: 2, if: {agents: 4}}
      - {set-up: clue}
      - {attack: 5, who: self}
  the-nursery:
    name: The Nursery
    text: The night light has floated up to see who is crying.
    source: house
    do:
      - {set-up: b}
      - {set-up: c}
      - {set-up: a, if: {agents: 3}}
      - {set-up: b, if: {agents: 4}}
      - {set-up: clue}
      - {give: horseshoe}

feat:
  name: Early for Dinner
  text: Win, having found the master with doom below 8.
  if: {confrontation: low-water, not: {doom: 8}}

epilogues:
  heroes:
    - if: {road: low-tide}
      text: >-
        With no water to go back to, Aldous Marrow dries out by sunrise, and is swept up. The mere
        is a field by spring. Nothing will graze there, but it is a field.
    - if: {road: by-the-front-door}
      text: >-
        You lock up behind you, all three locks, and drop the keys over the side of the boat. A wet
        white glove comes up and takes them. It seems to be grateful.
    - if: {road: through-the-wall}
      text: >-
        It turns out that the wall was holding up the house. You reach the jetty as the last
        chimney goes under, and the report puts it down to subsidence.
    - >-
      He came up to meet you with the whole mere at his back, and it was not enough. The lamps go
      out one by one. You row home in the dark, bailing.
  overlord:
    - if: {anyone: agents}
      text: >-
        You get out through an upstairs window, with the water at your heels. Marrow Hall goes down
        with its lamps still lit. It has waited before, and it did not mind.
    - >-
      The fourth boat comes back at dawn, neatly tied up. Far down in the mere a gong sounds, and
      more places have been laid.
