import initSqlJs, { type SqlJsStatic } from 'sql.js';
import wasm from 'sql.js/dist/sql-wasm-browser.wasm?url&inline';

/** SQLite is compiled here, off the tools' clock. A file's own `locateFile` is then never needed. */
export async function openPackage(): Promise<object> {
  const bytes = Uint8Array.from(atob(wasm.slice(wasm.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  const sql = await initSqlJs({ wasmBinary: bytes.buffer });
  return { default: async (): Promise<SqlJsStatic> => sql, __esModule: true };
}
