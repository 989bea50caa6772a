// There is no .env file here: `node-process.ts` answers for the variables.
export const config = (): object => ({ parsed: {} });

export default { config };
