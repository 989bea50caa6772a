// Node's build differs only in reading images and model files from a disk.
export * from 'ollama/browser';
export { default } from 'ollama/browser';
