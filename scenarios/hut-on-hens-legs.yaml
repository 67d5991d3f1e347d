format: 1
game: hellboy
title: The Hut on Hen's Legs
map: hut-on-hens-legs
objective: Find Baba Yaga's hut, and beat her before she sits down to supper.
briefing: >-
  Follow the tracks, learn the words that turn her hut, and be inside before nightfall. The old
  tales give more than one way to learn them, and say that the forest helps whoever is kinder to
  it than she is.


  The Baba Yaga booster's leaflet is incomplete, so most of this case's figures are house values.
prologue: >-
  Five children have gone from a village that is on no recent map. The grandmothers will not say
  her name. They only point at the forest, and at footprints a yard long with three toes.


  One of them presses a crust into your hand, and a ribbon, and looks at your guns with pity.
house: [case, map]

team: [hellboy, abe]      # two to four of hellboy, abe, liz and johann
start: forest-edge
slots: {a: rattlebones, b: skull-lantern, c: grey-wolf, d: leshy}
doom: 12
insight: [4, 8, 12]
budget: 4                 # for each agent
deck-of-doom:
  - the-white-rider
  - the-red-rider
  - the-black-rider
  - the-path-turns-round
  - the-mortar-passes
  - her-eye-is-on-you
  - a-comb-thrown-down
encounter-deck:
  - feeding-time
  - signs-of-a-struggle
  - the-chalk-circle
  - ambush
  - the-last-agent
  - old-wards
  - a-ring-of-toadstools
  - bones-in-the-branches
  - the-pack
  - the-fifth-woodcutter

rooms:
  birch-grove:
    text: The trees are whispering, and they stop when you look.
  camp:
    name: Woodcutters' Camp
    text: Four axes, four bowls, and no woodcutters.
    do: {set-up: furniture, at: woodpile}
  graveyard:
    text: Every grave has been opened neatly, by someone who needed fence posts.
    do: {set-up: clue, at: ruined-shrine}
  mire:
    text: A broom has swept the mud smooth behind something heavy.
  bathhouse:
    text: The stones are hot, and the spirit of the place has gone out.
    do: {set-up: steam-bath}
  wolf-hollow:
    text: Small shoes, set out in a row. Nobody is in them, and there is no blood.
    do: {set-up: clue, at: hollow-oak}
  bone-yard:
    text: The fence is shins, the bolt is a hand, and the lock has teeth.
    do: {set-up: b, at: skull-fence}
  hut:
    hidden: true

points:
  lashing-birch:
    name: Lashing Birch
    text: She never gave it so much as a thread. Tie a ribbon on it, if you can get close.
    at: weeping-birch
    skill: defence
    score: 6
    do: {doom: -1}
    else: {hurt: 2}
  starving-cat:
    name: Starving Cat
    text: She never gave it so much as a crust. It knows where she keeps everything.
    at: ruined-shrine
    do: [{information: 1}, {give: holy-water}]
  chained-hound:
    name: Chained Hound
    text: She never gave it so much as a bone. The stake is iron, and deep.
    at: wolf-den
    skill: fight
    score: 6
    do: [{give: cold-iron-poker}, {remove: swarm}]
    else: {hurt: 2}
  burning-skull:
    name: Burning Skull
    text: The third from the gate has heard the words every night for a century. It bites.
    at: skull-fence
    skill: defence
    score: 10
    do: [{set-up: b, at: room}, {set-up: b, at: room, if: {agents: 3}}]
    else: {hurt: 3}
  steam-bath:
    name: Steam Bath
    text: There is always time for a bath. It is just not your time.
    at: bathhouse
    do: [{heal: 6, who: company}, {doom: 1}]
  old-words:
    name: Old Words
    text: Little hut, little hut, stand with your back to the trees and your face to me.
    at: hens-legs
    skill: examine
    score: 6
    else: {set-up: a, at: self}

roads:
  a-little-kindness:
    name: A Little Kindness
    text: They tell you the words, and a good deal else. They have been saving it up.
    goal: Help two of the birch, the cat and the hound. She will have 1 less Resilience.
    until: {used: [lashing-birch, starving-cat, chained-hound], at-least: 2}
    rules:
      - {text: Baba Yaga has 1 less Resilience., modify: {resilience: -1}, who: baba-yaga}
  seed-by-seed:
    name: Seed by Seed
    text: >-
      You sort what you know as the girl in the tale sorted poppy seed from dirt, and there are the
      words, with an hour of daylight to spare.
    goal: Work them out, with Information Gathered at 8. Doom will fall back by 2.
    until: {information: 8}
    do: {doom: -2}
  stolen-fire:
    name: Stolen Fire
    text: The skull talks, once it is on a stick. Inside the hut, the snoring misses a beat.
    goal: Steal the burning skull from her fence. It is quick, but she will be angry.
    until: {used: burning-skull}
    rules:
      - {text: Baba Yaga's attacks are 1 stronger., modify: {melee: 1, ranged: 1}, who: baba-yaga}

case:
  - id: three-toed-tracks
    name: Three-Toed Tracks
    text: >-
      The footprints go into the trees and then go everywhere. One of the children dropped a rag
      doll on the way, and the villagers swear that it talks.
    goal: Explore, and examine clues until Information Gathered reaches 3.
    doom-phase:
      - {set-up: a, at: foremost, if: {not: {rounds: 1}}}
      - {set-up: a, at: farthest, if: {agents: 3}}
      - {set-up: b, at: farthest, if: {agents: 4}}
    until: {information: 3}
  - id: the-dolls-advice
    name: The Doll's Advice
    text: >-
      You give the doll a crumb, and its eyes light like candles. "There are words that turn her
      hut," it says. "You may be told them, or puzzle them out, or steal them."
    goal: Learn the words that turn her hut.
    do:
      - {set-up: lashing-birch}
      - {set-up: starving-cat}
      - {set-up: chained-hound}
      - {set-up: burning-skull}
      - {set-up: c, at: farthest, if: {not: {anyone: minions}}}
      - {draw: 1, if: {agents: 3}}
    roads: [a-little-kindness, seed-by-seed, stolen-fire]
  - id: turn-your-face-to-me
    name: Turn Your Face to Me
    text: >-
      The hut is spinning in its yard, and it has no door on any side. The words must be said at
      its feet, and said exactly. The fence has overheard.
    goal: Say the old words at the hen's legs, in the bone yard.
    do:
      - {remove: burning-skull}
      - {set-up: old-words}
      - {set-up: a, at: bone-gate}
      - {set-up: d, at: hens-legs, if: {agents: 3}}
    until: {used: old-words}
  - id: the-hut-kneels
    name: The Hut Kneels
    text: >-
      It stops, shudders, and folds its legs like a broody hen. There is a door after all. From
      behind it come snores, and five small voices trying to be quiet.
    goal: Open the hut before doom reaches its marker.
    do: {reveal: hut}

confrontation: {lair: stove, found: an-uninvited-guest, late: supper-time}

doom-cards:
  the-mortar-passes:
    name: The Mortar Passes
    text: She goes over at treetop height, sniffing, and drops a few things.
    source: house
    do: [{doom: 1}, {set-up: a, at: everyone}, {attack: 5, who: most-hurt, only-one: true}]
  her-eye-is-on-you:
    name: Her Eye Is on You
    text: She has only the one, so she makes it count.
    source: house
    do: [{doom: 1}, {set-up: c, at: farthest}]
    rules:
      - {text: Minions have +1 Resilience., modify: {resilience: 1}, who: minions}
      - name: Turn Your Coat
        text: For 1 cube, any agent may discard this card by scoring 6 in Examine.
        action: turn-your-coat
        who: agents
        skill: examine
        difficulty: 6
        do: {discard: her-eye-is-on-you}
  a-comb-thrown-down:
    name: A Comb Thrown Down
    text: Every tooth of it comes up as a pine.
    source: house
    rounds: 1
    do: [{doom: 1}, {set-up: a, at: foremost}]
    rules:
      - {text: An agent's move is 1 area shorter., modify: {move: -1}, who: agents}

encounters:
  a-ring-of-toadstools:
    name: A Ring of Toadstools
    text: You were careful to step over it. It was careful to be wider than it looked.
    source: house
    do:
      - {set-up: b}
      - {set-up: a}
      - {set-up: b, if: {agents: 3}}
      - {set-up: c, if: {agents: 4}}
      - {set-up: clue, count: 2}
    rules:
      - {text: "Until the next Encounter, agents have a downgrade to Fight.", modify: {fight: -1}, who: agents}
  bones-in-the-branches:
    name: Bones in the Branches
    text: They clack like wind chimes. There is no wind.
    source: house
    do:
      - {set-up: a, at: self}
      - {set-up: a}
      - {set-up: a, count: 2, if: {agents: 3}}
      - {set-up: b, if: {agents: 4}}
      - {set-up: clue}
  the-pack:
    name: The Pack
    text: The one that you can see is there to be looked at.
    source: house
    do:
      - {set-up: c}
      - {set-up: c, at: farthest}
      - {set-up: c, if: {agents: 4}}
      - {set-up: clue}
  the-fifth-woodcutter:
    name: The Fifth Woodcutter
    text: He picked the wrong tree, and it has kept the axe.
    source: house
    do:
      - {set-up: d}
      - {set-up: a, if: {agents: 3}}
      - {set-up: c, if: {agents: 4}}
      - {set-up: clue}
      - {set-up: furniture}

feat:
  name: Kinder Than She Is
  text: Win, having helped the birch, the cat and the hound.
  if: {used: [lashing-birch, starving-cat, chained-hound]}

epilogues:
  heroes:
    - if: {road: a-little-kindness}
      text: >-
        She screams for her servants to stop you, and they remember that they are busy. The
        forest shows five children a short cut home. Nobody kills Baba Yaga for good, but she will
        have to fetch her own water for a while.
    - if: {road: seed-by-seed}
      text: >-
        "Who told you?" she asks, from under the stove. Nobody did, you say; you worked it out. She
        has never been so insulted, and she throws the children out after you.
    - if: {road: stolen-fire}
      text: >-
        The skull lights five children all the way home, and you bury it at the edge of the
        village, deep. Far off, something is counting its fence posts, and coming up one short.
    - >-
      The oven was hot and the table was laid, and it is she who goes up the chimney. The children
      are sooty, and all there. You count their fingers twice to be sure.
  overlord:
    - if: {anyone: agents}
      text: >-
        The hut stands up, shakes you off the step, and is over the ridge in three strides. In the
        village they do not ask. One of the grandmothers takes back her ribbon.
    - >-
      By morning the fence is a few posts longer. One of the new skulls has an odd shape, and she
      keeps it by the gate to show to visitors.
