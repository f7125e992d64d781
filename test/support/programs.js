import { execa } from 'execa';

/**
 * The first of these commands that runs here. Without one the test is skipped with the reason,
 * except under CI=true, where a missing program must not hide a test.
 */
export async function needProgram(context, ...commands) {
  for (const command of commands) {
    if (!(await execa(command, ['--version'], { reject: false })).failed) return command;
  }
  const reason = `${commands.join(' or ')} is not installed`;
  if (process.env.CI === 'true') throw new Error(reason);
  context.skip(reason);
}
