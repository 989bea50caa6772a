// The layout's rules. `npm run lint:layout` applies them.

const PROTOCOL = 'sandbox/protocol';
const ANY_FEATURE = 'features/[^/]+/feature\\.ts$';
const PYTHON_PINS = 'node/python/[^/]+\\.txt';
const BELOW_FEATURES = ['kernel/', 'wire/', 'platform/', 'ui/', 'playground/', 'content/', PROTOCOL];

/** What each folder of `src` may import, beside its own files. */
const MAY_IMPORT = {
  'kernel/': [],
  'wire/': ['kernel/'],
  'platform/': ['kernel/', 'wire/', PROTOCOL],
  'ui/': ['kernel/language'],
  'playground/': BELOW_FEATURES,
  'features/[^/]+/': [...BELOW_FEATURES, ANY_FEATURE, PYTHON_PINS],
  'app/': [...BELOW_FEATURES, ANY_FEATURE],
  'main\\.ts$': [...BELOW_FEATURES, 'app/'],
  'env\\.d\\.ts$': ['platform/'],
  'sandbox/': ['kernel/'],
  'content/': ['kernel/'],
  'node/': ['kernel/', 'platform/', 'sandbox/python/', 'sandbox/typescript/async-context/'],
  'service-worker/': ['kernel/', 'platform/'],
};

const error = (name, from, to) => ({ name, severity: 'error', from, to });
const inSource = (paths) => paths.map((path) => `^src/${path}`);

/** For every import, of types too. */
export const layoutRules = [
  ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
    error(
      'against-layout',
      { path: `^src/(${folder})` },
      { path: '^src/', pathNot: inSource(['$1', ...others]) },
    ),
  ),
  error('outside-layout', { pathNot: inSource(Object.keys(MAY_IMPORT)) }, { path: '^src/' }),
  // The build makes the first. The second has only types, and the resolver looks for code.
  // It also takes the third's `?url` for a part of the name that the package exports.
  error(
    'unresolved',
    {},
    { couldNotResolve: true, pathNot: ['^virtual:', '^svelte/elements$', '^onnxruntime-web/.*\\?url$'] },
  ),
];

/** For the imports that are left at run time, `import()` included. */
export const cycleRules = [error('cycle', {}, { circular: true })];

export const options = {
  skipAnalysisNotInRules: true,
  doNotFollow: { path: 'node_modules' },
  // Learners' code, which the page holds as text.
  exclude: { path: '^src/content/(.*/code/|examples/[^/]+/tools\\.)' },
};
