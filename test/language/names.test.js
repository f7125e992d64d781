import { expect, test } from 'vitest';
import { columns } from '../../dist/cli/text/columns.js';
import { catalogWith } from '../../dist/engine/data/catalog.js';
import { labelOf, nameOf, spellingsOf } from '../../dist/language/names.js';
import { familyNamed, knownTypeNamed, typeNamed, worldNamed } from '../../dist/protocol/named.js';

const { worlds, zombies, portalFamilies } = catalogWith();

test('every world, family and type has a name in both languages', () => {
  for (const [kind, entries] of Object.entries({ world: worlds, family: portalFamilies, type: zombies }))
    for (const id of entries.keys())
      for (const lang of ['en', 'zh']) expect(nameOf(kind, id, lang), `${kind} ${id}`).toBeTruthy();
});

test('a label has the name beside the ID, or the ID alone', () => {
  expect(labelOf('type', 'dark_king', 'en')).toBe('Zombie King (dark_king)');
  expect(labelOf('world', 'dark', 'zh')).toBe('黑暗时代（dark）');
  expect(labelOf('type', 'constructor', 'zh')).toBe('constructor');
});

test('every spelling of a world means that world, in any letter case', () => {
  for (const id of worlds.keys())
    for (const spelling of spellingsOf('world', id)) expect(worldNamed(spelling.toUpperCase())).toBe(id);
});

test("every spelling of a world's type means that type, but for the one name that two share", () => {
  for (const [world, { basic, flag, pool }] of worlds)
    for (const id of [basic, flag, ...pool])
      for (const spelling of spellingsOf('type', id).filter((name) => name !== '近卫巨人僵尸'))
        expect(typeNamed(spelling.toUpperCase(), { world })).toBe(id);
  expect(() => typeNamed('近卫巨人僵尸', { world: 'tale' })).toThrow('fits more than one zombie type');
});

test.each([
  [' dark-ages ', 'dark'],
  ['ＤＡＲＫ', 'dark'],
  ['黑暗', 'dark'],
  ['neon', 'eighties'],
])('the world %j is %s', (text, id) => expect(worldNamed(text)).toBe(id));

test.each([
  ['king', 'dark', 'dark_king'],
  ['国王', 'dark', 'dark_king'],
  ['king', undefined, 'dark_king'],
  ['king', 'egypt', 'dark_king'],
  ['imp', 'dark', 'dark_imp_dragon'],
  ['imp', undefined, 'tutorial_imp'],
  ['gargantuar', 'beach', 'beach_gargantuar_danger'],
  ['巨人僵尸(无尽)', 'dark', 'dark_gargantuar_danger'],
  ['pirate', 'pirate', 'pirate'],
])('%j in %s is %s', (text, world, id) => expect(typeNamed(text, { world })).toBe(id));

test('a part that fits several lists them, in the language that was typed', () => {
  expect(() => typeNamed('bucket', { world: 'beach' })).toThrow(
    '"bucket" fits more than one zombie type: Buckethead Pompadour (beach_armor2), Bikini Buckethead (beach_fem_armor2)',
  );
  expect(() => worldNamed('之城')).toThrow('失落之城（lostcity）, 天空之城（skycity）');
});

test('a slip gets a suggestion, and anything else the choices', () => {
  expect(() => worldNamed('Drak Ages')).toThrow('unknown world "Drak Ages"; did you mean "dark"?');
  expect(() => worldNamed('火星')).toThrow('the choices are 巨浪沙滩（beach）');
  expect(() => typeNamed('', { world: 'dark' })).toThrow('the choices are Peasant Zombie (dark)');
});

test("a family goes by its world's names, and a mod's type by its ID", () => {
  expect(familyNamed('Wild West')).toBe('west');
  const catalog = catalogWith({ zombies: { king: {} } });
  expect(typeNamed('king', { catalog, world: 'dark' })).toBe('king');
  expect(knownTypeNamed('king')).toBeUndefined();
});

test('columns line up with wide characters', () => {
  const rows = [
    ['国王（a）', '5', 'x'],
    ['King', '100', 'y'],
  ];
  expect(columns(rows, [1])).toEqual(['国王（a）    5  x', 'King       100  y']);
});
