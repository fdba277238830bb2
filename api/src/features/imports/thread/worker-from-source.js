// Tests and benchmarks run the source, and a thread does not inherit their means of loading TypeScript.
import { register } from 'tsx/esm/api';

register();
await import('./worker');
