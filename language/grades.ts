/** From the strongest evidence to the weakest. */
export const GRADES = ['documented', 'inferred', 'assumed'] as const;
export type Grade = (typeof GRADES)[number];

/** How the ID of a team's own rule starts. No evidence grades such a rule. */
export const OWN_PREFIX = 'OWN-';

export function weakest(grades: readonly Grade[]): Grade {
  return GRADES.findLast((grade) => grades.includes(grade)) ?? 'documented';
}

/** Whether a disagreement at `grade` fails a run under `--require required`. */
export function isRequired(grade: Grade, required: Grade): boolean {
  return GRADES.indexOf(grade) <= GRADES.indexOf(required);
}

/** The grade of a scenario or a rule with these Gherkin tags, inherited ones included. */
export function gradeOfTags(tags: readonly { name: string }[]): Grade {
  return weakest(GRADES.filter((grade) => tags.some((tag) => tag.name === `@${grade}`)));
}

/** We hold ourselves to our guesses, and others only to the evidence. */
export function defaultRequirement(hasAdapter: boolean): Grade {
  return hasAdapter ? 'documented' : 'assumed';
}
