# Minions, bosses, and the Boss Behaviour cards that a boss shuffles in with its own.

minions:
  bog-whelp:
    name: Bog Whelp
    text: Mostly mouth. Never alone.
    source: house
    move: 2
    melee: 4
    resilience: 1
    health: 3
    rules:
      - name: Frenzy
        text: +1 Melee for each other enemy in its area.
        modify: {melee: {count: enemies-here}}
  marsh-wisp:
    name: Marsh Wisp
    text: A cold light that spits.
    source: house
    move: 1
    melee: 3
    ranged: 5
    range: 2
    resilience: 1
    health: 3
    rules:
      - name: Numbing
        text: An agent whom it wounds loses a cube.
        when: {wounded: agents, by: self}
        do: {cubes: -1, who: them}
  fen-hound:
    name: Fen Hound
    text: The master's pack still hunts.
    source: house
    move: 3
    melee: 5
    resilience: 2
    health: 3
    rules:
      - name: Runs Down Stragglers
        text: +2 Melee against an agent who is alone.
        modify: {melee: 2}
        if: {against: alone}
  drowned-butler:
    name: Drowned Butler
    text: Swollen past his livery and still in service.
    source: house
    move: 1
    melee: 6
    resilience: 4
    health: 4
    rules:
      - name: Not at Home
        text: Each other enemy in his area has +1 Resilience.
        modify: {resilience: 1}
        who: enemies-here
  rattlebones:
    name: Rattlebones
    text: A length of her fence that got up and walked.
    source: house
    move: 2
    melee: 4
    resilience: 1
    health: 3
    rules:
      - name: Mostly Gaps
        text: +2 Resilience against Shoot.
        modify: {resilience: 2}
        if: {with: shoot}
  skull-lantern:
    name: Skull Lantern
    text: Whatever it looks at starts to smoulder.
    source: house
    move: 1
    melee: 3
    ranged: 5
    range: 2
    resilience: 1
    health: 3
    rules:
      - name: Full of Embers
        text: When it is destroyed, each agent in its area takes 1 damage.
        when: dies
        do: {hurt: 1, who: company}
  grey-wolf:
    name: Grey Wolf
    text: It has outrun princes.
    source: house
    move: 3
    melee: 5
    resilience: 2
    health: 3
    rules:
      - name: Snaps Back
        text: An agent in its area who attacks it, and neither destroys nor stuns it, takes 2 damage.
        when: {withstands: self, by: company}
        do: {hurt: 2, who: attacker}
  leshy:
    name: Leshy
    text: The forest's keeper. He owes her a favour.
    source: house
    move: 1
    melee: 6
    resilience: 4
    health: 4
    rules:
      - name: Takes Root
        text: He heals all his damage in each End phase.
        when: {phase-starts: end}
        do: {heal: 99}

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
    health: 8
    behaviours: [undertow, black-tide]
  sexton:
    name: The Sexton
    text: He rings once for each grave that he means to fill.
    source: house
    move: 1
    melee: 5
    ranged: 4
    range: 1
    resilience: 3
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
