name: Spa-Francorchamps
event: Belgian Grand Prix
setting: forest
points:
  - {x: 20, y: 54}
  - {x: -2, y: 54, radius: 9, corner: La Source}
  - {x: -2, y: 36, radius: 9}
  - {x: 38, y: 16, radius: 30}
  - {x: 60, y: 16, radius: 10, corner: Eau Rouge}
  - {x: 76, y: -2, radius: 12, corner: Raidillon}
  - {x: 96, y: 8, radius: 14, corner: yes}
  - {x: 130, y: 2, radius: 60, corner: Kemmel}
  - {x: 204, y: 14, radius: 8, corner: Les Combes}
  - {x: 206, y: 34, radius: 8, corner: yes}
  - {x: 240, y: 36, radius: 10, corner: Malmedy}
  - {x: 244, y: 86, radius: 10}
  - {x: 234, y: 87, corner: Rivage}
  - {x: 223, y: 88, radius: 10}
  - {x: 220, y: 58, radius: 9, corner: yes}
  - {x: 162, y: 42, radius: 16, corner: Pouhon}
  - {x: 152, y: 66, radius: 16, corner: yes}
  - {x: 194, y: 94, radius: 9, corner: Fagnes}
  - {x: 170, y: 108, radius: 9, corner: yes}
  - {x: 192, y: 126, radius: 8, corner: Stavelot}
  - {x: 154, y: 140, radius: 14, corner: yes}
  - {x: 128, y: 112, radius: 40}
  - {x: 138, y: 90, radius: 30, corner: Blanchimont}
  - {x: 120, y: 80, radius: 20}
  - {x: 96, y: 78, radius: 7, corner: Bus Stop}
  - {x: 108, y: 54, radius: 7, corner: yes}
