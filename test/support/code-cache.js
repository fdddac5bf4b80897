// Runs once, before the slow tests. They start the built game hundreds of times, and a code cache spares a third of each start.
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';

export async function setup(project) {
  const { homeWithCache } = await tsImport('../../tools/bench/measure.ts', import.meta.url);
  project.provide('codeCache', join(await homeWithCache(['play']), 'compiled', 'program.cache'));
}
