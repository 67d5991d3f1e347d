format: 1
game: conan

dice:
  y: {name: Yellow, faces: [0, 0, 0, 1, 1, 2], source: fan}
  o: {name: Orange, faces: [0, 0, 1, 1, 2, 2], source: fan}
  r: {name: Red, faces: [0, 1, 1, 2, 2, 3], source: fan}
