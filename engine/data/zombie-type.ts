export interface ZombieType {
  ZombieClass: string;
  WavePointCost: number;
  Weight: number;
  Hitpoints: number;
  HelmHitpoints: number;
  EatDPS: number;
  Speed: number;
  SizeType: string;
  CanSpawnPlantFood: boolean;
  CanBeLaunchedByPlants: boolean;
  CanTriggerZombieWin: boolean;
  HastyOnStart: boolean;
  HitWidth: number;
  /** `GridExtents.Y` */
  ExtentY: number;
}

/** Fills in the fields that a type's sheet omits. DATA-02, DATA-03, DATA-04, DATA-08 */
export function withDefaults(declared: Partial<ZombieType>): ZombieType {
  return {
    ZombieClass: 'ZombieBasic',
    WavePointCost: 100,
    Weight: 4000,
    Hitpoints: 270,
    HelmHitpoints: 0,
    EatDPS: 100,
    Speed: 0.16,
    SizeType: 'small',
    CanSpawnPlantFood: false,
    CanBeLaunchedByPlants: true,
    CanTriggerZombieWin: true,
    HastyOnStart: true,
    HitWidth: 42,
    ExtentY: 1,
    ...declared,
  };
}

/** DATA-04 */
export function isGargantuar(type: ZombieType): boolean {
  return type.ZombieClass.includes('Gargantuar');
}
