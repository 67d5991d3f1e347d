format: 1
game: hellboy
title: The Hut on Hen's Legs
map: hut-on-hens-legs
objective: Find Baba Yaga's hut, and beat her before she sits down to supper.
briefing: >-
  Five children have gone from a village that is on no recent map. The grandmothers will not say
  her name. They only point at the forest, and at footprints a yard long with three toes.


  Force alone does not open that door. The old tales say that the forest helps whoever is kinder
  to it than she is.


  The Baba Yaga booster's leaflet is incomplete, so most of this case's figures are house values.
house: [case, map]

team: [hellboy, abe]      # two to four of hellboy, abe, liz and johann
start: forest-edge
slots: {a: rattlebones, b: skull-lantern, c: grey-wolf, d: leshy}
doom: 12
insight: [3, 6, 9]
deck-of-doom: [the-white-rider, the-red-rider, the-black-rider, the-path-turns-round]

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
    score: 4
    do: {doom: -1}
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
    score: 4
    do: [{give: cold-iron-poker}, {remove: swarm}]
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
    score: 5

case:
  - id: three-toed-tracks
    name: Three-Toed Tracks
    text: >-
      The footprints go into the trees and then go everywhere. One of the children dropped a rag
      doll on the way, and the villagers swear that it talks.
    goal: Explore, and examine clues until Information Gathered reaches 2.
    until: {information: 2}
  - id: the-dolls-advice
    name: The Doll's Advice
    text: >-
      You give the doll a crumb, and its eyes light like candles. "She has three servants that she
      has never thanked," it says. "Be good to two, and they will teach you the words."
    goal: Help two of the birch, the cat and the hound.
    do:
      - {set-up: lashing-birch}
      - {set-up: starving-cat}
      - {set-up: chained-hound}
      - {draw: 1, if: {agents: 3}}
    until: {used: [lashing-birch, starving-cat, chained-hound], at-least: 2}
  - id: turn-your-face-to-me
    name: Turn Your Face to Me
    text: >-
      The hut is spinning in its yard, and it has no door on any side. The words must be said at
      its feet, and said exactly. The fence has overheard.
    goal: Say the old words at the hen's legs, in the bone yard.
    do:
      - {set-up: old-words}
      - {set-up: a, at: bone-gate}
      - {set-up: d, at: hens-legs, if: {agents: 3}}
      - {draw: 1, if: {agents: 4}}
    until: {used: old-words}
  - id: the-hut-kneels
    name: The Hut Kneels
    text: >-
      It stops, shudders, and folds its legs like a broody hen. There is a door after all. From
      behind it come snores, and five small voices trying to be quiet.
    goal: Open the hut before doom reaches its marker.
    do: [{reveal: hut}, {draw: 1, if: {agents: 3}}]

confrontation: {lair: stove, found: an-uninvited-guest, late: supper-time}
