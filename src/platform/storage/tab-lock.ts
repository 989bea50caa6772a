// Lets one tab at a time work on something. Plain http hosts have no Web Locks, so the lock is an empty database:
// it cannot be deleted while its maker holds it open, and the browser closes it when that tab ends in any way.
import type { SiteStorage } from './site-storage';

type Release = () => void;

/** Resolves once no tab holds the lock. */
export async function whenFree(storage: SiteStorage, name: string): Promise<void> {
  try {
    await storage.deleteDatabase(name);
  } catch {
    // Without storage, no other tab knows of the work.
  }
}

/** Unset if another tab holds it. */
export async function takeLock(storage: SiteStorage, name: string): Promise<Release | undefined> {
  try {
    const wasFree = await new Promise((resolve, reject) => {
      storage.deleteDatabase(name, { blocked: () => resolve(false) }).then(() => resolve(true), reject);
    });
    if (!wasFree) return undefined;
    // Two tabs can both find it free, but only one makes it.
    let isMaker = false;
    const lock = await storage.openDatabase(name, 1, { upgrade: () => (isMaker = true) });
    if (!isMaker) return void lock.close();
    return () => {
      lock.close();
      void whenFree(storage, name);
    };
  } catch {
    return () => undefined;
  }
}
