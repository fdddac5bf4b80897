// Teaches Node to load TypeScript. As a flag, it would be passed on to every thread that the game starts.
import { register } from 'tsx/esm/api';

register();
