name: Fuji
event: Japanese Grand Prix
setting: forest
points:
  - {x: 90, y: 122}
  - {x: -4, y: 122, radius: 11, corner: yes}
  - {x: 0, y: 100, radius: 12}
  - {x: 20, y: 84, radius: 20, corner: yes}
  - {x: 70, y: 72, radius: 10, corner: yes}
  - {x: 76, y: 16, radius: 24, corner: yes}
  - {x: 126, y: 16, radius: 24, corner: 100R}
  - {x: 122, y: 80, radius: 9}
  - {x: 140, y: 82, radius: 9, corner: Hairpin}
  - {x: 148, y: 48, radius: 40, corner: yes}
  - {x: 176, y: 10, radius: 40, corner: 300R}
  - {x: 236, y: 10, radius: 8, corner: Dunlop}
  - {x: 214, y: 34, radius: 8, corner: yes}
  - {x: 240, y: 44, radius: 10, corner: yes}
  - {x: 240, y: 76, radius: 12, corner: yes}
  - {x: 196, y: 74, radius: 11, corner: yes}
  - {x: 196, y: 100, radius: 11, corner: yes}
  - {x: 240, y: 100, radius: 11, corner: yes}
  - {x: 240, y: 122, radius: 11, corner: Panasonic}
