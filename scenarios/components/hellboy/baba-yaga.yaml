# The Baba Yaga booster. Its leaflet gives one Unexpected Threat and two Boss Behaviours. It lacks
# her stat block and her two Confrontation cards, so those are ours, as are her four other
# Behaviours. If you own the cards, put their values under the same keys in house/hellboy.yaml in your user folder.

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
    resilience: 4
    health: 8         # for each agent, in a Confrontation
    behaviours:
      - servants-of-the-thrice-tenth-kingdom
      - thrall-of-the-thrice-tenth-kingdom
      - iron-teeth
      - mortar-and-pestle
      - sweep-away-the-tracks
      - onto-the-shovel
    generic: [baleful-glare]
    rules:
      - name: A Grudging Answer
        text: Agents who drive her off as a threat gain 3 information.
        when: {withdraws: self, by: agents}
        do: {information: 3}

threats:
  counting-fingers:
    name: Counting Fingers
    text: Somewhere in the dark, an old voice has got as far as nine.
    source: leaflet
    ruling: >-
      Count areas from whichever agent is closest, through closed doors too; you settle any tie.
      Minions stay put while their room is unexplored. Appearing in a room with an agent wakes her
      straight away. Her first minion waits for the following Doom phase. The team cannot Take Time
      until she has gone.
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
  iron-teeth:
    name: Iron Teeth
    text: She has been filing them since Sunday.
    source: house
    do: [{move: toward}, {attack: melee, who: with-boss, only-one: true, bonus: 2}]
    rules:
      - text: Until her next card, she heals as much damage as she deals.
        when: {wounded: agents, by: boss}
        do: {heal: amount, who: boss}
  mortar-and-pestle:
    name: Mortar and Pestle
    text: She steers with the one, and does not much mind what she grinds with the other.
    source: house
    do:
      - {move: toward, bonus: 1}
      - {attack: melee, who: with-boss, bonus: 1}
      - {push: away, who: with-boss}
  sweep-away-the-tracks:
    name: Sweep Away the Tracks
    text: Three strokes of the broom, and she was never there.
    source: house
    do: [{attack: ranged, who: in-range}, {move: away, bonus: -1}]
    rules:
      - text: Until her next card, she has +2 Resilience against attacks from another area.
        modify: {resilience: 2}
        who: boss
        if: {not: {against: with-boss}}
  onto-the-shovel:
    name: Onto the Shovel
    text: '"Sit just here, dear, and tuck your elbows in."'
    source: house
    do:
      - {push: toward, who: everyone}
      - {set-up: inferno, at: nearest, only-one: true}
      - {attack: melee, who: with-boss, only-one: true, bonus: 1}

confrontations:
  an-uninvited-guest:
    name: An Uninvited Guest
    text: >-
      She is stretched along the stove with her nose against the rafters, and the oven is not yet
      lit. "Russian bones I know," she says. "What are yours?"
    source: house
    ruling: The leaflet lacks her Confrontation cards, so this one is ours.
    boss: baba-yaga
    health: 5
    rounds: 5
    too-late: The hut strides off beyond the thrice-ninth land, with the children inside.
    do:
      - revive
      - {heal: 3, who: everyone}
      - {set-up: b, at: room}
      - {set-up: c, at: room, if: {agents: 3}}
      - {set-up: b, at: room, if: {agents: 4}}
      - {foretell: servants-of-the-thrice-tenth-kingdom}
    each-round: &her-household
      - {set-up: a, at: room, if: {agents: 3}}
      - if: {agents: 4}
        do: {set-up: b, at: room}
        else: {set-up: b, at: room, if: {agents: 3, rounds: 4}}
    rules: &her-rules
      - name: Mistress of the House
        text: She has +2 Resilience, and +1 for each minion on the board.
        modify: {resilience: {sum: [2, {count: minions}]}}
      - name: An Old Debt
        text: Thrall of the Thrice-Tenth Kingdom is her third card, unless it has come sooner.
        when: {phase-starts: agent}
        if: {rounds: 2}
        once: true
        do: {foretell: thrall-of-the-thrice-tenth-kingdom}
      - name: Not So Easily
        text: >-
          The first time that she would be defeated, she heals 6 for each standing agent instead,
          and moves away.
        instead-of: dies
        once: true
        do: [{heal: {product: [6, {count: agents}]}}, {move: away}]
  supper-time:
    name: Supper Time
    text: >-
      The black rider passes, and every skull on the fence lights up. The oven is hot, the mortar
      is in the air, and she has counted all your fingers twice.
    source: house
    ruling: The leaflet lacks her Confrontation cards, so this one is ours.
    boss: baba-yaga
    health: 5
    fury: 1
    rounds: 5
    too-late: The hut strides off beyond the thrice-ninth land, with the children inside.
    do:
      - revive
      - {set-up: c, at: boss}
      - {set-up: b, at: room}
      - {set-up: c, at: room, if: {agents: 3}}
      - {set-up: d, at: room, if: {agents: 4}}
      - {foretell: servants-of-the-thrice-tenth-kingdom}
    each-round: *her-household
    rules: *her-rules
