# A raid, typed by somebody with habits of their own.
Game: conan
title: 'The Ford'   # for now
briefing: >
    A patrol has stopped for the night.
    # This is part of the story.

map: village
turns:    4

heroes:
-   hero: conan      # the lead
    # He comes by the road.
    at: "27"
    carries: [ sword, shield ]
-   {hero: belit, at: 27}

overlord:   # the other side
    reserve: 4    # enough for two tiles
    Recovery: 3
    fatigue:
    river:
    # They hold the yard.
    - {id: guards, unit: bossonian-guards, at: [16, 16]}   # a pair

    - unit: thak
      life: 6   # do not go lower
      at:
      - 6
    -
      event
    # The end of the River.
    events: []   # none yet

chests:
    at: [11,   # the north hut
         12,
         14]   # and the last
exits: [1, 19,]

victory:
    heroes: {dead: thak}
    overlord:
        any:
        - dead: conan  # the usual
        - - nested
          - list
# The end.
