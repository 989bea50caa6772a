// The API takes only letters, digits, "_" and "-" in a call's id, and some clients rewrite any other id.
// Kimi's "functions.add:0" is therefore spelled in those, in a way that gives it back.
const PREFIX = 'toolu_spelled_';

export const legalId = (id: string): string =>
  /^[\w-]+$/.test(id)
    ? id
    : PREFIX + id.replace(/[^a-z\d_]/gi, (character) => `-${character.charCodeAt(0).toString(16)}-`);

export const originalId = (id: string): string =>
  id.startsWith(PREFIX)
    ? id
        .slice(PREFIX.length)
        .replace(/-([\da-f]+)-/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : id;
