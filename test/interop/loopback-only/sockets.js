// Loaded before an exported program. It exits, since LangChain would swallow an exception and carry on.
import { Socket } from 'node:net';

const { connect } = Socket.prototype;

// `fetch`, `node:http` and WebSockets all come through here. A `path` is a local pipe, such as tsx's.
Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const { host, path } = typeof first === 'object' ? first : { host: second };
  if (path || host === '127.0.0.1') return connect.apply(this, args);
  console.error(`The program tried to reach ${host}.`);
  process.exit(9);
};
