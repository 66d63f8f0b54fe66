name: Montreal
event: Canadian Grand Prix
setting: park
points:
  - {x: 58, y: 62}
  - {x: 40, y: 62, radius: 30}
  - {x: 24, y: 56, radius: 7, corner: yes}
  - {x: 16, y: 74, radius: 7}
  - {x: -4, y: 68, radius: 8, corner: Senna}
  - {x: 8, y: 40, radius: 30}
  - {x: 28, y: 24, radius: 7, corner: yes}
  - {x: 46, y: 30, radius: 7, corner: yes}
  - {x: 62, y: 12, radius: 16, corner: yes}
  - {x: 94, y: 20, radius: 7, corner: yes}
  - {x: 98, y: -2, radius: 9, corner: yes}
  - {x: 136, y: 0, radius: 70}
  - {x: 170, y: 16, radius: 7, corner: yes}
  - {x: 168, y: 34, radius: 8, corner: yes}
  - {x: 206, y: 50, radius: 50}
  - {x: 248, y: 52, radius: 7.5}
  - {x: 248, y: 59.5, corner: yes}
  - {x: 248, y: 67, radius: 7.5}
  - {x: 218, y: 67, radius: 40, corner: yes}
  - {x: 184, y: 79, radius: 40, corner: yes}
  - {x: 152, y: 79, radius: 7, corner: yes}
  - {x: 142, y: 62, radius: 7, corner: Wall of Champions}
water:
  - [[-30, -40], [270, -40], [270, 38], [212, 34], [190, 2], [140, -13], [84, -14], [20, 6], [-30, 50]]
  - [[-30, 120], [270, 120], [270, 80], [222, 80], [190, 91], [136, 91], [120, 80], [40, 80], [20, 88], [-30, 84]]
