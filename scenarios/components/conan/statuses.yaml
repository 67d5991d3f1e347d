# What can be true of a model for a while.
format: 1
game: conan

statuses:
  possessed:
    name: Possessed
    source: fan
    text: Cannot move when it next acts.
    news: is possessed, and will not be able to move
    art: cards/sets-possession
    until: acts
    becomes: rooted
  rooted:
    name: Possessed
    source: fan
    text: Cannot move.
    art: cards/sets-possession
    until: has-acted
    rules: [{modify: {immobile: true}, refusal: "{model} is possessed and cannot move"}]
  yielding:
    name: Possessed
    source: fan
    text: Has lost Blocking.
    news: is possessed, and no longer blocks
    art: cards/sets-possession
    until: own-turn
    rules: [{modify: {skills: {remove: blocking}}}]
  webbed:
    name: Webbed
    source: rulebook
    text: Must struggle free before it moves.
    news: is caught in the web
    art: skills/web-projection
    until: struggles
    rules:
      - modify: {snare: {at-least: 4}}
        refusal: "{model} is caught in a web, and must struggle free"
  held:
    name: Held
    source: rulebook
    text: Cannot leave its captor's area.
    news: is held fast
    art: skills/constriction
    until: parts
    rules:
      - modify: {blocked: true}
        if: {stands: {who: source, at: here}}
        refusal: "{source} blocks this area"
  airborne:
    name: Airborne
    source: fan
    text: Flying for this turn.
    news: takes to the air
    art: skills/flying
    until: next-turn
    rules: [{modify: {skills: {add: flying}}}]
  dizzy:
    name: Dizzy
    source: fan
    text: Each spell costs a gem more.
    news: reels, and pays a gem more for each spell
    art: cards/magical-dizziness
    until: [source-starts, enemy-turn]  # the second, for when no model gave it
    rules: [{modify: {spell-surcharge: 1}}]
  halo:
    name: Halo
    source: fan
    text: Adds to its armor. Different halos add up.
    news: is wrapped in a halo
    art: cards/mitras-halo
    until: stirs
    stacks: true
    rules: [{modify: {armor: amount}}]
  serving-the-heroes:
    name: Commanded
    source: house
    text: On the heroes' side for now.
    news: goes over to the heroes for a while
    art: skills/leadership
    side: heroes
  serving-the-overlord:
    name: Commanded
    source: house
    text: On the Overlord's side for now.
    news: goes over to the Overlord for a while
    art: cards/mind-control
    side: overlord
  on-orders:
    name: On orders
    source: house
    text: Has only the movement that it was given.
    art: skills/move
    rules: [{modify: {move: {set: amount}, move-limit: {set: 0}}}]
