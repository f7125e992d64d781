import { designerOf, familyOf, typeOf, WORLD_NAMES, worldOf } from '../../../engine/data/catalog.js';
import { columnAt, columnCentre, rowAt } from '../../../engine/data/lawn.js';
import { profileOverrides, settingsWith } from '../../../engine/data/settings.js';
import { isGargantuar } from '../../../engine/data/zombie-type.js';
import { F } from '../../../engine/float32.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const data: Bindings<typeof schemas.data> = {
  'data.worlds': () => ({ worlds: [...WORLD_NAMES] }),
  'data.world': ({ world }, { catalog }) => {
    const { basic, flag, pool } = worldOf(catalog, world);
    return { basic, flag, pool: [...pool], designer: designerOf(world) };
  },
  'data.family': ({ family }, { catalog }) => ({ types: [...familyOf(catalog, family)] }),
  'data.zombie': ({ type }, { catalog }) => {
    const found = typeOf(catalog, type);
    return { ...found, gargantuar: isGargantuar(found) };
  },
  'data.profile': ({ profile, settings }) => ({
    settings: structuredClone(settingsWith({ ...profileOverrides(profile), ...settings })),
  }),
  'lawn.cells': ({ points }) => ({
    cells: points.map(({ x, y }) => {
      const column = columnAt(F(x));
      return { row: rowAt(F(y)), column, centreX: columnCentre(column) };
    }),
  }),
};
