# The guided first case: two rooms of the manor, and a boss that a new team can beat.
# The other rooms stay off the board, so that it gives nothing of the real case away.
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
encounter-deck: [the-welcome]

rooms:
  great-hall: {text: Wet footprints lead in. None lead out.}
  library: {hidden: true}
  chapel: {sealed: true}
  gallery: {sealed: true}
  dining-room: {sealed: true}
  kitchen: {sealed: true}
  conservatory: {sealed: true}
  crypt: {sealed: true}

case:
  - id: nobody-answers
    name: Nobody Answers
    text: The bell stops when you knock, and then goes on.
    goal: Explore the Great Hall, and examine a clue there.
    until: {information: 1}
  - id: the-bell-rope
    name: The Bell Rope
    art: chapel-bell
    text: The rope runs along the ceiling, and through the wall of the library.
    goal: Open the library, and face whoever is pulling.
    do: {reveal: library}

encounters:
  the-welcome:
    name: The Welcome
    art: you-rang
    text: The staff have lined up to take your coats.
    source: house
    do:
      - {set-up: a, at: vestibule}
      - {set-up: a, at: hall-east}
      - {set-up: d, at: hall-east}
      - {set-up: clue, at: hall-west}

bosses:
  sexton: {health: 7}

confrontation: {lair: stacks, found: the-last-peal, late: the-last-peal}

confrontations:
  the-last-peal:
    name: The Last Peal
    art: thirteenth-chime
    text: He lets go of the rope, and picks up his spade.
    source: house
    boss: sexton
