#!/usr/bin/env node
import { run } from '#bundled-command';
import { watchStdout } from './stdout.js';

watchStdout();
await run(process.argv.slice(2));
