name: Shanghai
event: Chinese Grand Prix
setting: park
points:
  - {x: 42, y: 30}
  - {x: 48, y: -2, radius: 18, corner: yes}
  - {x: 84, y: 2, radius: 15}
  - {x: 80, y: 24, radius: 8, corner: yes}
  - {x: 66, y: 26, radius: 7}
  - {x: 64, y: 46, radius: 8, corner: yes}
  - {x: 88, y: 50, radius: 10, corner: yes}
  - {x: 112, y: 2, radius: 34, corner: yes}
  - {x: 190, y: -2, radius: 9}
  - {x: 192, y: 19, radius: 9, corner: yes}
  - {x: 130, y: 28, radius: 14, corner: yes}
  - {x: 126, y: 54, radius: 14}
  - {x: 164, y: 58, radius: 11, corner: yes}
  - {x: 160, y: 80, radius: 9}
  - {x: 112, y: 80, radius: 9, corner: yes}
  - {x: 118, y: 104, radius: 9, corner: yes}
  - {x: 204, y: 92, radius: 8, corner: yes}
  - {x: 190, y: 68, radius: 10}
  - {x: 212, y: 46, radius: 16, corner: yes}
  - {x: 246, y: 66, radius: 18, corner: yes}
  - {x: 238, y: 108, radius: 22}
  - {x: 0, y: 142, radius: 8}
  - {x: -8, y: 126, radius: 8, corner: yes}
  - {x: 8, y: 116, radius: 10, corner: yes}
  - {x: 32, y: 116, radius: 7, corner: yes}
