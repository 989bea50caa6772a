import '../../../kernel/raw-json-polyfill';
import { loadEngine } from './load-engine';
import type { Task } from './protocol';
import { taskServer } from './serve';

const serve = taskServer(loadEngine);
self.onmessage = ({ data, ports: [port] }: MessageEvent<Task>) => port && serve(data, port);
