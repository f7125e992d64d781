/** Something that no draws could have produced under the documented rules. */
export interface Finding {
  rule: string;
  /** In the game's terms: "wave 4". */
  where: string;
  expected: string;
  actual: string;
}
