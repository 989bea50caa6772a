declare module 'virtual:sandbox-runtime' {
  const code: string;
  export default code;
}
