import { distance } from 'fastest-levenshtein';
import { catalogWith, FAMILY_NAMES } from '../../engine/data/catalog.js';
import type { Settings } from '../../engine/data/settings.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import { quoted } from '../../protocol/suggest.js';
import { overrideSchemas, readFields } from '../by-schema.js';
import type { JsonNode } from '../json-node.js';
import { LOSS_CLASS } from './own-rules.js';
import { firstOfClass, follow, objectsOf, tableOf, type GameObject, type Table } from './table.js';
import { refuseTemplate } from './template.js';
import { readZombieType } from './zombie-types.js';

const SHARED_SHEET = 'DangerRoomPropertySheet';
const FAMILY_PREFIX = 'griditemzombieportal_dangerroom_';
const bundled = catalogWith().zombies;

const isType = ({ objclass }: GameObject): boolean => objclass === 'ZombieType';
const isZombieSheet = ({ objclass }: GameObject): boolean => /^Zombie.*(Props|Sheet)$/.test(objclass);
const isLoss = ({ objclass, aliases }: GameObject): boolean =>
  objclass === LOSS_CLASS && aliases.includes('DefaultZombieWinCondition');
const isPortalOf = (family: string, { aliases }: GameObject): boolean =>
  aliases.some((alias) => alias.toLowerCase() === FAMILY_PREFIX + family);

/** The game's `PropertySheets.json`, `ZombieTypes.json` and `LevelModules.json`, told apart by what they hold. */
export class DataFiles {
  readonly notes = new Set<string>();
  private readonly types: Table;
  private readonly sheets: Table;
  private readonly hasSheets: boolean;

  constructor(roots: readonly JsonNode[]) {
    const files = roots.map((root) => ({ root, objects: dataObjectsIn(root) }));
    const objects = files.flatMap((file) => file.objects);
    this.types = tableOf(objects.filter(isType));
    this.sheets = tableOf(objects.filter((object) => !isType(object)));
    this.hasSheets = objects.some((object) => isZombieSheet(object) || object.objclass === SHARED_SHEET);
    for (const file of files) this.demandUse(file.root, file.objects);

    const hasTypes = this.types.objects.length > 0;
    if (this.hasSheets && !hasTypes)
      this.notes.add('zombie values stay as bundled: reading them needs ZombieTypes.json too');
    if (hasTypes && !this.hasSheets)
      this.notes.add('only ZombieClass and HastyOnStart are read: the other values need PropertySheets.json too');
  }

  settings(): Partial<Settings> {
    const schemas = overrideSchemas().settings;
    const shared = firstOfClass(this.sheets.objects, SHARED_SHEET);
    const loss = this.sheets.objects.find(isLoss)?.data;
    if (shared) this.noteSlips(shared, Object.keys(schemas));
    return readFields(schemas, (key) => (key === 'ZombieWinPositionX' && loss?.optional(key)) || shared?.optional(key));
  }

  /** The name in each slot of a portal family, if the files have that family. */
  slotsOf(family: string): JsonNode[] | undefined {
    const portal = this.sheets.objects.find((object) => isPortalOf(family, object));
    return portal?.data
      .field('ZombieTypesToSpawn')
      .items()
      .map((slot) => slot.field('ZombieTypeName'));
  }

  /** Any type that the files declare, in the catalog or not. */
  readonly declaredType = (id: string): ZombieType | undefined => {
    const declaration = this.types.byAlias.get(id)?.data;
    const known = bundled.get(id);
    if (!declaration || (!this.hasSheets && !known)) return undefined;
    if (!declaration.optional('ZombieClass')) this.noteNoClass(declaration, known);
    const sheet = this.hasSheets ? follow(declaration.field('Properties'), this.sheets).data : undefined;
    if (sheet) this.noteSlips(sheet, Object.keys(overrideSchemas().zombie));
    return readZombieType(declaration, sheet, known);
  };

  private demandUse(root: JsonNode, objects: readonly GameObject[]): void {
    const isRead = (object: GameObject): boolean =>
      isType(object)
        ? this.hasSheets || object.aliases.some((alias) => bundled.has(alias))
        : (isZombieSheet(object) && this.types.objects.length > 0) ||
          object.objclass === SHARED_SHEET ||
          isLoss(object) ||
          FAMILY_NAMES.some((family) => isPortalOf(family, object));
    if (objects.some(isRead)) return;
    if (objects.some(isZombieSheet)) root.refuse('nothing is read from it: zombie sheets need ZombieTypes.json too');
    if (objects.some(isType)) root.refuse('nothing is read from it: new zombie types need PropertySheets.json too');
    root.refuse(
      `nothing is read from it: it has no ${SHARED_SHEET}, ZombieType, zombie sheet, Endless portal or DefaultZombieWinCondition`,
    );
  }

  private noteNoClass(declaration: JsonNode, known?: ZombieType): void {
    const lack = `${quoted(declaration.name)} has no ZombieClass`;
    if (declaration.optional('ZombieBasedOn'))
      declaration.refuse(`${lack} but a ZombieBasedOn, so this is another edition's file and not the Chinese one's`);
    this.notes.add(
      `${declaration.file}: ${lack}, so it ${known ? `stays a ${known.ZombieClass}` : 'is a basic zombie (DATA-08)'}`,
    );
  }

  /** A sheet has many fields that are not our concern, so only one that is a letter away from a missing one is named. */
  private noteSlips(sheet: JsonNode, names: readonly string[]): void {
    const keys = sheet.keys();
    for (const name of names.filter((each) => !keys.includes(each))) {
      const slip = keys.find((key) => distance(key.toLowerCase(), name.toLowerCase()) <= 1);
      if (slip)
        this.notes.add(`${sheet.file}: ${quoted(slip)} of ${quoted(sheet.name)} is not read; did you mean "${name}"?`);
    }
  }
}

function dataObjectsIn(root: JsonNode): GameObject[] {
  const objects = objectsOf(root);
  if (!firstOfClass(objects, 'LevelDefinition')) return objects;
  refuseTemplate(root, objects);
  return root.refuse('this is a level, not PropertySheets.json, ZombieTypes.json or LevelModules.json');
}
