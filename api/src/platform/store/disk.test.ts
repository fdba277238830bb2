import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { testStoreRules } from '../../testing/store-rules';
import { diskStore } from './disk';

const folder = await mkdtemp(join(tmpdir(), 'nikhaar-store-'));
afterAll(() => rm(folder, { recursive: true }));

testStoreRules(() => diskStore(folder));
