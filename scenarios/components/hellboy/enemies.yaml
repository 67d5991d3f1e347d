# Minions, bosses, and the Boss Behaviour cards that every boss shuffles in with its own.

minions:
  bog-whelp: {name: Bog Whelp, text: Mostly mouth. Never alone., source: house, move: 2, melee: 4, resilience: 1, health: 3}
  marsh-wisp: {name: Marsh Wisp, text: A cold light that spits., source: house, move: 1, melee: 3, ranged: 4, range: 2, resilience: 1, health: 3}
  fen-hound: {name: Fen Hound, text: The master's pack still hunts., source: house, move: 3, melee: 5, resilience: 2, health: 3}
  drowned-butler: {name: Drowned Butler, text: Swollen past his livery and still in service., source: house, move: 1, melee: 6, resilience: 3, health: 5}
  rattlebones: {name: Rattlebones, text: A length of her fence that got up and walked., source: house, move: 2, melee: 4, resilience: 1, health: 3}
  skull-lantern: {name: Skull Lantern, text: Whatever it looks at starts to smoulder., source: house, move: 1, melee: 3, ranged: 4, range: 2, resilience: 1, health: 3}
  grey-wolf: {name: Grey Wolf, text: It has outrun princes., source: house, move: 3, melee: 5, resilience: 2, health: 3}
  leshy: {name: Leshy, text: The forest's keeper. He owes her a favour., source: house, move: 1, melee: 6, resilience: 3, health: 5}

bosses:               # health is for each agent in the team
  drowned-lord:
    name: The Drowned Lord
    text: Aldous Marrow asked the mere for a long life. It has kept him ever since.
    source: house
    move: 2
    melee: 5
    ranged: 4
    range: 2
    resilience: 3
    health: 10
    behaviours: [undertow, black-tide]
  sexton:
    name: The Sexton
    text: He rings once for each grave that he means to fill.
    source: house
    move: 1
    melee: 5
    ranged: 4
    range: 1
    resilience: 2
    health: 6

behaviours:
  maul:
    name: Maul
    text: It picks one of you, and means it.
    source: house
    generic: true
    do:
      - if: {anyone: with-boss}
        do: {attack: melee, who: with-boss, only-one: true, bonus: 3}
        else: [{move: toward}, {attack: melee, who: with-boss, only-one: true, bonus: 1}]
  sweeping-fury:
    name: Sweeping Fury
    text: There is no room to duck.
    source: house
    generic: true
    do: [{move: toward}, {attack: melee, who: with-boss, bonus: 1}]
  baleful-glare:
    name: Baleful Glare
    text: Distance is no shelter.
    source: house
    generic: true
    do:
      - {move: toward, if: {not: {anyone: in-range}}}
      - {attack: ranged, who: in-range, bonus: 1}
  cast-aside:
    name: Cast Aside
    text: The floor is suddenly somewhere else.
    source: house
    generic: true
    do: [{move: toward}, {attack: melee, who: with-boss}, {push: away, who: with-boss}]
  call-the-pack:
    name: Call the Pack
    text: Something answers from close by.
    source: house
    generic: true
    do:
      - {set-up: c, at: boss}
      - {set-up: c, at: boss, if: {agents: 3}}
      - {attack: ranged, who: in-range, only-one: true}
  smell-of-blood:
    name: Smell of Blood
    text: It knows who is slowing down.
    source: house
    generic: true
    do: [{move: away}, {attack: ranged, who: most-hurt, only-one: true, bonus: 2}]
  undertow:
    name: Undertow
    text: The water has hands.
    source: house
    do: [{push: toward, who: everyone}, {attack: melee, who: with-boss}]
  black-tide:
    name: Black Tide
    text: The mere comes in to see its master.
    source: house
    do: [{attack: 5, who: everyone}, {heal: 3, who: boss}]

threats:
  thirteenth-chime:
    name: The Thirteenth Chime
    text: A bell finishes striking midnight, and then goes on.
    source: house
    boss: sexton
    within-rooms: 1
    doom-phase: {set-up: swarm, at: boss}
    withdraws-at: 10
