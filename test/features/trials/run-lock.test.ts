import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { RunDatabase } from '../../../src/features/trials/running/run-database';
import { takeLock, whenFree } from '../../../src/platform/storage/tab-lock';
import { parseJson } from '../../../src/kernel/json';
import { SiteStorage } from '../../../src/platform/storage/site-storage';
import { caseOf, runOf } from './plans';

const storage = new SiteStorage({ location: new URL('http://classroom.test/') });

test('of two that ask at once one gets a run, and it is free again only when released', async () => {
  const releases = (await Promise.all([takeLock(storage, 'a'), takeLock(storage, 'a')])).filter(Boolean);
  expect(releases).toHaveLength(1);
  expect(await takeLock(storage, 'a')).toBeUndefined();
  const onFree = vi.fn();
  const free = whenFree(storage, 'a').then(onFree);
  expect(await takeLock(storage, 'b')).toBeDefined();
  expect(onFree).not.toHaveBeenCalled();
  releases[0]();
  await free;
  expect(await takeLock(storage, 'a')).toBeDefined();
});

test('a run and its traces are stored with every digit', async () => {
  const [run, [result]] = runOf([['p']], { cases: [caseOf('Q', 'f(id=110101199003074518)')] });
  const trace = parseJson('{"steps": [{"args": {"n": 2.0}}]}').value;
  const database = new RunDatabase(storage);
  await database.save(run, [{ result, trace }]);
  expect(JSON.stringify(await database.list(run.workspaceId))).toContain('{"id":110101199003074518}');
  expect(JSON.stringify(await database.trace(run.id, result))).toBe('{"steps":[{"args":{"n":2.0}}]}');
});
