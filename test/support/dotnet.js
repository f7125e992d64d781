import { execa } from 'execa';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needProgram } from './programs.js';

/** Goes before a command that needs `dotnet`. `.ci/run` makes the environment. */
export const WITH_DOTNET = ['micromamba', 'run', '--name', 'pvz2-oracle-dotnet'];

export function needDotnet(context) {
  return needProgram(context, [...WITH_DOTNET, 'dotnet', '--version']);
}

export function dotnet(cwd, args) {
  const env = { DOTNET_CLI_TELEMETRY_OPTOUT: '1', DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1', DOTNET_NOLOGO: '1' };
  return execa({ cwd, env })`${WITH_DOTNET} dotnet ${args}`;
}

/** Builds with no NuGet source, fails on a warning, and leaves no compiler running. */
export function dotnetBuild(cwd, args) {
  writeFileSync(join(cwd, 'nuget.config'), '<configuration><packageSources><clear/></packageSources></configuration>');
  return dotnet(cwd, ['build', ...args, '--disable-build-servers', '-warnaserror']);
}
