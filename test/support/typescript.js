// Teaches Node to load TypeScript. As a flag, it would be passed on to every thread that the game starts.
import { register } from 'tsx/esm/api';

// This runs before each file, and a worker runs many. Each further loader would compile every file once more.
globalThis.unregisterTypeScript ??= register();
