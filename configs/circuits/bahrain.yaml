name: Bahrain
event: Bahrain Grand Prix
setting: desert
points:
  - {x: 96, y: 130}
  - {x: -8, y: 130, corner: yes}
  - {x: 16, y: 106, corner: yes}
  - {x: 2, y: 86, radius: 24, corner: yes}
  - {x: 26, y: -24, radius: 11, corner: yes}
  - {x: 66, y: 28, radius: 14, corner: yes}
  - {x: 88, y: 36, radius: 14, corner: yes}
  - {x: 86, y: 60, radius: 12, corner: yes}
  - {x: 128, y: 74, radius: 9}
  - {x: 126, y: 84, corner: yes}
  - {x: 122, y: 93, radius: 9}
  - {x: 52, y: 82, radius: 12, corner: yes}
  - {x: 30, y: 111, radius: 7, corner: yes}
  - {x: 176, y: 111, radius: 13, corner: yes}
  - {x: 166, y: 70, radius: 22}
  - {x: 124, y: 46, radius: 22, corner: yes}
  - {x: 152, y: -14, radius: 14, corner: yes}
  - {x: 246, y: 116, radius: 10, corner: yes}
  - {x: 216, y: 130, radius: 30, corner: yes}
