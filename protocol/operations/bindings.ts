import type { Binding } from '../bindings/binding.js';
import type { OperationName } from '../operations.js';
import { battle } from './battle/binding.js';
import { circle } from './circle/binding.js';
import { clock } from './clock/binding.js';
import { data } from './data/binding.js';
import { dinosaur } from './dinosaur/binding.js';
import { food } from './food/binding.js';
import { health } from './health/binding.js';
import { interpolation } from './interpolation/binding.js';
import { jam } from './jam/binding.js';
import { king } from './king/binding.js';
import { loot } from './loot/binding.js';
import { loss } from './loss/binding.js';
import { modern } from './modern/binding.js';
import { pipes } from './pipes/binding.js';
import { plan } from './plan/binding.js';
import { portals } from './portals/binding.js';
import { random } from './random/binding.js';
import { roster } from './roster/binding.js';
import { rows } from './rows/binding.js';
import { rush } from './rush/binding.js';
import { smoke } from './smoke/binding.js';
import { spawning } from './spawning/binding.js';
import { steam } from './steam/binding.js';
import { strength } from './strength/binding.js';
import { victory } from './victory/binding.js';

export const BINDINGS: { [Op in OperationName]: Binding<Op> } = {
  ...battle,
  ...circle,
  ...clock,
  ...data,
  ...dinosaur,
  ...food,
  ...health,
  ...interpolation,
  ...jam,
  ...king,
  ...loot,
  ...loss,
  ...modern,
  ...pipes,
  ...plan,
  ...portals,
  ...random,
  ...roster,
  ...rows,
  ...rush,
  ...smoke,
  ...spawning,
  ...steam,
  ...strength,
  ...victory,
};
