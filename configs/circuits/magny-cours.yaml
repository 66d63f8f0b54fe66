name: Magny-Cours
event: French Grand Prix
setting: forest
points:
  - {x: 82, y: 74}
  - {x: 66, y: 62, radius: 18, corner: Grande Courbe}
  - {x: 30, y: 70, radius: 26}
  - {x: -6, y: 50, radius: 30, corner: Estoril}
  - {x: 10, y: -2, radius: 30}
  - {x: 100, y: -6, radius: 90, corner: Golf}
  - {x: 226, y: 2, radius: 9}
  - {x: 228, y: 13, corner: Adelaide}
  - {x: 224, y: 23, radius: 9}
  - {x: 190, y: 20, radius: 30, corner: yes}
  - {x: 126, y: 16, radius: 12, corner: yes}
  - {x: 108, y: 26, radius: 12, corner: Nürburgring}
  - {x: 70, y: 18, radius: 20}
  - {x: 34, y: 20, radius: 10, corner: yes}
  - {x: 32, y: 40, radius: 10, corner: 180°}
  - {x: 70, y: 40, radius: 20, corner: yes}
  - {x: 104, y: 50, radius: 30}
  - {x: 166, y: 44, radius: 10, corner: Imola}
  - {x: 180, y: 58, radius: 10, corner: yes}
  - {x: 214, y: 48, radius: 20, corner: yes}
  - {x: 246, y: 54, radius: 8, corner: yes}
  - {x: 196, y: 86, radius: 50, corner: yes}
  - {x: 184, y: 140, radius: 8, corner: yes}
  - {x: 160, y: 136, radius: 6, corner: Lycée}
  - {x: 156, y: 127, radius: 6}
