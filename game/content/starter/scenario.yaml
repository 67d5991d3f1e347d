# yaml-language-server: $schema=scenario.schema.json
#
# A scenario to make your own. After each change, "yogah check scenario.yaml" finds any slips.
# Indent with spaces. Names may be typed as printed: Xuthal's Crown is xuthals-crown.
format: 1
game: conan
title: The Wayside Shrine
objective: Take the Crown from the shrine, and leave by the ford.
briefing: >
  A patrol has stopped for the night at a roadside shrine, with a crown in its baggage.
  By dawn it will be behind city walls.
map: map.tmx            # drawn in Tiled; or a shipped map: village, fort
turns: 6
first: heroes           # or overlord

# "at" names an area of the map. "yogah board map.tmx" lists them.
heroes:
  - hero: conan
    at: road
    carries: [sword, leather-armor]

overlord:
  reserve: 4            # gems that are ready to spend
  fatigue: 3            # gems that start spent
  recovery: 3           # gems that come back each turn
  river:                # from the cheapest tile to the dearest
    - {id: guards, unit: bossonian-guards, at: [green, green, well]}   # one area for each model
    - {id: archers, unit: bossonian-archers, at: [ford]}
    - {unit: captain, life: 4, at: [shrine]}
    - event
  events:               # the event tile offers one of these
    - reinforce: 2
  reinforce-at: [ford]

chests:
  at: [shrine, orchard]
  deck: [xuthals-crown, life-potion]   # shuffled, one card to a chest
exits: [ford]

# Special rules say what happens when. Remove the # signs to try this one:
# rules:
#   - name: The curse
#     when: {takes: xuthals-crown}
#     once: true
#     do:
#       - say: The Crown burns like ice.
#       - damage: {dice: o, who: them}

# Components can be changed, or added, for this scenario alone:
# items:
#   xuthals-crown: {load: 3}

victory:                # tried in this order; combine conditions with all, any and not
  heroes:
    fled: {hero: conan, with: [xuthals-crown]}
  overlord:
    any:
      - dead: conan
      - fled: {hero: conan}
  out-of-time: overlord # or heroes, or nobody
