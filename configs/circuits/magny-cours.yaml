name: Magny-Cours
event: French Grand Prix
setting: forest
points:
  - {x: 82, y: 56}
  - {x: 66, y: 68, radius: 18, corner: Grande Courbe}
  - {x: 30, y: 60, radius: 26}
  - {x: -6, y: 80, radius: 30, corner: Estoril}
  - {x: 10, y: 132, radius: 30}
  - {x: 100, y: 136, radius: 90, corner: Golf}
  - {x: 226, y: 128, radius: 9}
  - {x: 228, y: 117, corner: Adelaide}
  - {x: 224, y: 107, radius: 9}
  - {x: 190, y: 110, radius: 30, corner: yes}
  - {x: 126, y: 114, radius: 12, corner: Nürburgring}
  - {x: 108, y: 104, radius: 12, corner: yes}
  - {x: 70, y: 112, radius: 20}
  - {x: 34, y: 110, radius: 10, corner: yes}
  - {x: 32, y: 90, radius: 10, corner: 180°}
  - {x: 70, y: 90, radius: 20, corner: yes}
  - {x: 104, y: 80, radius: 30}
  - {x: 166, y: 86, radius: 10, corner: Imola}
  - {x: 180, y: 72, radius: 10, corner: yes}
  - {x: 214, y: 82, radius: 20, corner: yes}
  - {x: 246, y: 76, radius: 8, corner: Château d'Eau}
  - {x: 196, y: 44, radius: 50, corner: yes}
  - {x: 184, y: -10, radius: 8, corner: yes}
  - {x: 160, y: -6, radius: 6, corner: Lycée}
  - {x: 156, y: 3, radius: 6}
