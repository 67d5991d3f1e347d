# The guided first case: two rooms of the manor, and a boss that a new team can beat.
# Its cards borrow the ids, and so the pictures, of other cards.
format: 1
game: hellboy
title: A First Case
map: drowned-manor
objective: Find out who is ringing the bell, and stop him.
briefing: A bell is ringing in a house where nobody lives. It should be a short night's work.
house: [case, map]

team: [hellboy, abe]
start: porch
slots: {a: bog-whelp, b: marsh-wisp, c: fen-hound, d: drowned-butler}
doom: 10
insight: [1]
encounter-deck: [you-rang]

rooms:
  great-hall: {text: Wet footprints lead in. None lead out.}
  library: {hidden: true}
  chapel: {encounter: false}
  gallery: {encounter: false}
  dining-room: {encounter: false}
  kitchen: {encounter: false}
  conservatory: {encounter: false}
  crypt: {hidden: true}

case:
  - id: nobody-answers
    name: Nobody Answers
    text: The bell stops when you knock, and then goes on.
    goal: Explore the Great Hall, and examine a clue there.
    until: {information: 1}
  - id: chapel-bell
    name: The Bell Rope
    text: The rope runs along the ceiling, and through the wall of the library.
    goal: Open the library, and face whoever is pulling.
    do: {reveal: library}

encounters:
  you-rang:
    name: The Welcome
    text: The staff have lined up to take your coats.
    source: house
    do:
      - {set-up: a, at: vestibule}
      - {set-up: a, at: hall-east}
      - {set-up: d, at: hall-east}
      - {set-up: clue, at: hall-west}

bosses:
  sexton: {health: 8}

confrontation: {lair: stacks, found: thirteenth-chime, late: thirteenth-chime}

confrontations:
  thirteenth-chime:
    name: The Last Peal
    text: He lets go of the rope, and picks up his spade.
    source: house
    boss: sexton
