# The Baba Yaga booster. Its leaflet gives one Unexpected Threat and two Boss Behaviours. It lacks
# her stat block and her two Confrontation cards, so those are ours: if you own the cards, put
# their values under the same keys in house/hellboy.yaml in your user folder.

bosses:
  baba-yaga:
    name: Baba Yaga
    text: Iron teeth, a wooden leg, and a long memory for who took her eye.
    source: house
    ruling: The leaflet lacks her stat block, so every figure here is ours.
    move: 2
    melee: 5
    ranged: 4
    range: 2
    resilience: 3
    health: 8         # for each agent, in a Confrontation
    behaviours: [servants-of-the-thrice-tenth-kingdom, thrall-of-the-thrice-tenth-kingdom]

threats:
  counting-fingers:
    name: Counting Fingers
    text: Somewhere in the dark, an old voice has got as far as nine.
    source: leaflet
    ruling: >-
      Count areas from whichever agent is closest, through closed doors too; you settle any tie.
      Minions stay put while their room is unexplored. Appearing in a room with an agent wakes her
      straight away. Her first minion waits for the following Doom phase.
    boss: baba-yaga
    within-rooms: 2
    dormant: true
    doom-phase: {set-up: a, at: boss}
    withdraws-at: 8

behaviours:
  servants-of-the-thrice-tenth-kingdom:
    name: Servants of the Thrice-Tenth Kingdom
    text: She claps, and every shadow has a pair of hands.
    source: leaflet
    ruling: They attack in the same phase. The card's corner symbol does nothing.
    do: {set-up: a, at: everyone}
  thrall-of-the-thrice-tenth-kingdom:
    name: Thrall of the Thrice-Tenth Kingdom
    text: An old debt is called in.
    source: leaflet
    ruling: >-
      Target priority settles a tie between areas. The minion attacks in the same phase. The
      card's corner symbol does nothing.
    do:
      - if: {anyone: with-boss}
        do: {set-up: d, at: boss, bonus: 3}
        else: {set-up: d, at: nearest, only-one: true, bonus: 3}

confrontations:
  an-uninvited-guest:
    name: An Uninvited Guest
    text: >-
      She is stretched along the stove with her nose against the rafters, and the oven is not yet
      lit. "Russian bones I know," she says. "What are yours?"
    source: house
    ruling: The leaflet lacks her Confrontation cards, so this one is ours.
    boss: baba-yaga
    health: 8
    fury: 1
    rounds: 5
    too-late: The hut strides off beyond the thrice-ninth land, with the children inside.
    do:
      - {set-up: a, at: boss, count: 2}
      - {set-up: b, at: room, if: {agents: 3}}
      - {set-up: d, at: room, if: {agents: 4}}
    each-round:
      - {set-up: b, at: room}
      - {set-up: c, at: room, if: {agents: 4}}
      - {attack: ranged, who: in-range, if: {agents: 3}}
  supper-time:
    name: Supper Time
    text: >-
      The black rider passes, and every skull on the fence lights up. The oven is hot, the mortar
      is in the air, and she has counted all your fingers twice.
    source: house
    ruling: The leaflet lacks her Confrontation cards, so this one is ours.
    boss: baba-yaga
    health: 8
    fury: 2
    rounds: 5
    too-late: The hut strides off beyond the thrice-ninth land, with the children inside.
    do:
      - {set-up: d, at: boss}
      - {set-up: a, at: everyone}
      - {set-up: c, at: room, if: {agents: 3}}
      - {set-up: d, at: room, if: {agents: 4}}
    each-round:
      - {set-up: b, at: room}
      - {set-up: c, at: room, if: {agents: 4}}
      - {attack: ranged, who: in-range, if: {agents: 3}}
