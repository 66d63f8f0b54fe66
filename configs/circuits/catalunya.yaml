name: Catalunya
event: Spanish Grand Prix
setting: park
points:
  - {x: 110, y: 120}
  - {x: 34, y: 120, corner: Elf}
  - {x: 34, y: 94, corner: yes}
  - {x: -4, y: 76, radius: 34}
  - {x: 2, y: 14, radius: 34, corner: Renault}
  - {x: 88, y: 14, radius: 17}
  - {x: 88, y: 32, corner: Repsol}
  - {x: 88, y: 50, radius: 17}
  - {x: 30, y: 50, radius: 10}
  - {x: 30, y: 66, corner: Seat}
  - {x: 66, y: 96, radius: 30, corner: yes}
  - {x: 98, y: 96, corner: yes}
  - {x: 98, y: 66, radius: 26, corner: yes}
  - {x: 128, y: 10, radius: 16, corner: Campsa}
  - {x: 212, y: 100, radius: 9, corner: La Caixa}
  - {x: 200, y: 48, radius: 14, corner: yes}
  - {x: 184, y: 40, radius: 12}
  - {x: 190, y: 8, radius: 13, corner: yes}
  - {x: 236, y: 22, corner: yes}
  - {x: 228, y: 62, corner: yes}
  - {x: 246, y: 66, corner: yes}
  - {x: 246, y: 120, radius: 20, corner: New Holland}
