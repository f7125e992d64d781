const zombies = (...types) => types.map((type) => ({ type, level: 1, leader: false }));

/** A battle that has something of every shape on the lawn at 20 s. */
export const LEVEL = {
  world: 'modern',
  level: 12,
  smokeHoles: [{ row: 1, column: 2, startTime: 5, damage: 30 }],
  pipes: [{ row: 4, entryColumn: 7, exitColumn: 5, damage: 100 }],
  waves: [
    {
      zombies: [
        ...zombies('dark_king', 'beach_fisherman', 'mummy', 'mummy', 'mummy'),
        { type: 'mummy', level: 1, leader: true },
      ],
      portals: [{ family: 'egypt', row: 3, column: 5 }],
    },
    { zombies: zombies('mummy', 'mummy', 'mummy') },
  ].map((wave, index) => ({
    budget: 0,
    flag: index === 1,
    final: index === 1,
    plantFood: 0,
    flagZombie: null,
    jam: null,
    dinos: [],
    portals: [],
    ...wave,
  })),
};

export const SCRIPT = [
  { at: 15, circle: 'costume' },
  { at: 16, zombie: '1.3', move: { x: 680, row: 4 } },
  { at: 17, block: { pipe: 0, end: 'exit' } },
  { at: 19.5, zombie: '1.4', kill: true },
];

export const EVERY_SHAPE = { level: LEVEL, script: SCRIPT, walking: true, lifetime: 25 };
