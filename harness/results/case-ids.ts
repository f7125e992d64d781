/** What a scenario, a trace, a drill or a poll brings out beside its own verdict has that case's ID, a `+` and a name. */
export function parentOf(id: string): string {
  return id.split('+')[0]!;
}

/** An outline's ID names all its rows. A broken invariant's ID names the scenario that brought it out. */
export function namesCase(wanted: string, id: string): boolean {
  return id === wanted || id.startsWith(`${wanted}.`) || wanted.startsWith(`${id}+`);
}
